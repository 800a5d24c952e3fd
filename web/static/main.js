import initialise, { play } from "./game.js";

addEventListener("error", () => document.getElementById("failure")?.removeAttribute("hidden"));

/** The program is compressed already, since not every host would do that. */
async function compileProgram() {
  const download = await fetch(new URL("game.bin", import.meta.url));
  const program = download.body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {WebAssembly.Module} program */
function startWorker(program) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(program);
  return worker;
}

const program = await compileProgram();
await initialise({ module_or_path: program });
play(startWorker(program), startWorker(program));

// A host's own page is of no use without the host.
if (!("hosted" in document.body.dataset)) {
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}
