using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (services = [(name = "test", worker = (
  compatibilityDate = "2025-01-01",
  modules = [
    (name = "worker.js", esModule = embed "workerd/worker.js"),
    (name = "main.wasm", wasm = embed "workerd/main.wasm"),
    (name = "tools.wasm", wasm = embed "workerd/tools.wasm"),
  ],
))]);
