// The bundler turns this import into the bytes of the compiled bridge.
declare module "bridge.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
