import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface RunningServer {
  url: string;
  close: () => void;
}

/** Serves the files that are in a folder now, on loopback only. Port 0 takes any free port. */
export async function serveFolder(folder: string, port: number): Promise<RunningServer> {
  const server = createServer(sirv(folder, { etag: true, gzip: true, maxAge: 0 }));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
