import './no-eval';
import '@fontsource/lilita-one';
import '@fontsource-variable/nunito';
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
import { useAppStore } from './stores/app';

const page = createApp(App).use(createPinia());
const app = useAppStore();
page.mount('#app');
installNavigation();

connect(app.markLost)
  .then(app.attach)
  .then(() => followSteamPads(app))
  .catch((reason: unknown) => {
    console.warn('The game could not be reached', reason);
    app.markLost();
  });
