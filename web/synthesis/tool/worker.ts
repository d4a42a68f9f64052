import { type Order, runOrder } from './run';

/** It takes a third of a second, which the page cannot spare. Text says why it failed. */
function unpack(gzipped: ArrayBuffer): Promise<WebAssembly.Module | string> {
  const bytes = new Response(gzipped).body?.pipeThrough(new DecompressionStream('gzip'));
  const response = new Response(bytes, { headers: { 'Content-Type': 'application/wasm' } });
  return WebAssembly.compileStreaming(response).catch(String);
}

onmessage = async ({ data }: MessageEvent<ArrayBuffer | Order>) =>
  postMessage(await (data instanceof ArrayBuffer ? unpack(data) : runOrder(data)));
