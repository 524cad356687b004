declare module '*.wasm' {
  const program: import('./instance.js').Program;
  export default program;
}
