// Type-aware ESLint reads `.vue` imports through plain TypeScript, which needs this. vue-tsc sees the real types.
declare module '*.vue' {
  import type { DefineComponent } from 'vue';
  const component: DefineComponent;
  export default component;
}
