declare module 'libheif-js/wasm-bundle' {
  const library: unknown;
  export default library;
}
