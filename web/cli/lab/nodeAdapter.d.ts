// Comlink has types for this file only under the name without its ending, which Node cannot import.
declare module 'comlink/dist/esm/node-adapter.mjs' {
  export { default } from 'comlink/dist/esm/node-adapter';
}
