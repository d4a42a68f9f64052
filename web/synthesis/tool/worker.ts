import { type Order, runOrder } from './run';

onmessage = async ({ data }: MessageEvent<Order>) => postMessage(await runOrder(data));
