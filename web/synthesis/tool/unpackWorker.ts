// Unpacking takes a third of a second, which the page cannot spare.
onmessage = async ({ data: gzipped }: MessageEvent<ArrayBuffer>) => {
  const bytes = new Response(gzipped).body?.pipeThrough(new DecompressionStream('gzip'));
  const response = new Response(bytes, { headers: { 'Content-Type': 'application/wasm' } });
  postMessage(await WebAssembly.compileStreaming(response).catch(String));
};
