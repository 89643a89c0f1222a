import './no-eval';
import './styles/fonts';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './bridge/title-bar.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { connect } from './bridge/connect';
import { installNavigation } from './input/navigation';
import { followSteamPads } from './input/steam-pads';
import { followSelfTest } from './self-test/follow';
import { useAppStore } from './stores/app';

const pinia = createPinia();
const page = createApp(App).use(pinia);
const app = useAppStore();
// The newest listener hears a pad first, and the menus must be the last to.
installNavigation();
page.mount('#app');

connect(app.markLost)
  .then(async (connection) => {
    await app.attach(connection);
    followSteamPads(app);
    followSelfTest(connection.selfTest, pinia);
  })
  .catch((reason: unknown) => {
    console.warn('The game could not be reached', reason);
    app.markLost();
  });
