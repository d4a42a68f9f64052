import { useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import type { TileRequest } from '../../engine/runs/overview';
import type { RemoteRun } from '../../engine/worker/remoteRun';
import { type Piece, Tiles } from './tiles';
import type { TileSpan } from './viewport';

export interface TileFeed {
  pieces: Piece[];
  /** A hook of its own, so that progress renders its bar and not the chart. */
  useFraction: () => number;
  paused: boolean;
  pause: (paused: boolean) => void;
}

function feedFor(run: RemoteRun): {
  tiles: Tiles;
  useFraction: () => number;
  useArrivals: () => object;
} {
  const [useFraction, useArrivals] = [create(() => 1), create(() => ({}))];
  const tiles = new Tiles(run, (fraction, arrived) => {
    useFraction.setState(Math.floor(50 * fraction) / 50, true);
    if (arrived) useArrivals.setState({}, true);
  });
  return { tiles, useFraction, useArrivals };
}

/** The values across the view, fetched from the worker as the view moves. */
export function useTiles(
  run: RemoteRun,
  request: TileRequest,
  { step, first, end }: TileSpan,
  onError: (error: Error) => void,
): TileFeed {
  const { xor } = request;
  // Tiles of XORs and tiles of values must not mix.
  const feed = useMemo(() => ({ xor, ...feedFor(run) }), [run, xor]);
  const wanted = useMemo(
    () => ({ span: { step, first, end }, request }),
    [step, first, end, request],
  );
  const [pausedAt, setPausedAt] = useState<object>();
  const paused = pausedAt === wanted;

  useEffect(() => {
    feed.tiles.want(paused ? undefined : wanted).catch(onError);
  }, [feed, wanted, paused, onError]);
  useEffect(() => () => void feed.tiles.want().catch(() => undefined), [feed]);

  const { useArrivals, useFraction } = feed;
  const arrivals = useArrivals();
  const pieces = useMemo(
    () => arrivals && feed.tiles.pieces(wanted.span),
    [feed, wanted, arrivals],
  );
  return { pieces, useFraction, paused, pause: (on) => setPausedAt(on ? wanted : undefined) };
}
