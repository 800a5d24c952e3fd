import { initSync, runTask } from "./game.js";

addEventListener("message", ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
  } else {
    postMessage(runTask(data));
  }
});
