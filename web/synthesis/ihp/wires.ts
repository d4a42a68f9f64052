// Which of the library's wire models fits a circuit. See docs/guide/figures.md for the reasons.
import { bisectLeft, cumsum, max } from 'd3-array';
import { cellTable, type WireModel } from './cellTable';
import type { Circuit, Gate, Net } from './circuit';

const fedBy = (net: Net): Gate[] => net.loads.map(({ gate }) => gate);
const feeding = (gate: Gate): Gate[] =>
  Object.values(gate.inputs).flatMap(({ driver }) => driver ?? []);

/** Numbers the gates that `entries` reach by how many others lie on the shortest way to them. */
export function placesOnTheWay(entries: Net[]): Map<Gate, number> {
  const places = new Map(entries.flatMap(fedBy).map((gate) => [gate, 0]));
  // A map's iterator also visits what is added on the way.
  for (const [gate, place] of places) {
    for (const next of fedBy(gate.output)) if (!places.has(next)) places.set(next, place + 1);
  }
  return places;
}

/** Puts the key schedule and the control beside the nearest gate that they feed. */
function withFeeders(onTheWay: Map<Gate, number>): Map<Gate, number> {
  const places = new Map(onTheWay);
  for (const [gate, place] of places) {
    for (const feeder of feeding(gate)) if (!places.has(feeder)) places.set(feeder, place);
  }
  return places;
}

/**
 * Lays the gates out in a row, in the order in which the data from `entries` reaches them, and
 * gives the area of the longest stretch that one wire of the data spans. That is a loop with all
 * that feeds it, or a round or two of a pipeline, however the RTL is split into modules.
 */
export function enclosingAreaUm2({ gates }: Circuit, entries: Net[]): number {
  const onTheWay = placesOnTheWay(entries);
  const places = withFeeders(onTheWay);
  const areas = new Float64Array((max(onTheWay.values()) ?? 0) + 1);
  for (const gate of gates) {
    const place = places.get(gate) ?? 0;
    areas[place] = (areas[place] ?? 0) + gate.cell.areaUm2;
  }
  const areaUpTo = cumsum(areas);
  const spans = [...onTheWay].map(([gate, place]) => {
    const ends = fedBy(gate.output).map((next) => onTheWay.get(next) ?? place);
    const first = ends.reduce((a, b) => Math.min(a, b), place);
    const last = ends.reduce((a, b) => Math.max(a, b), place);
    return (areaUpTo[last] ?? 0) - (areaUpTo[first - 1] ?? 0);
  });
  return max(spans) ?? areaUpTo[0] ?? 0;
}

/** The library's own choice for a block of this area. Its largest model serves for any beyond. */
export function wireModelFor(areaUm2: number): WireModel {
  const { wireModels } = cellTable;
  const limits = wireModels.slice(0, -1).map(({ upToUm2 }) => upToUm2);
  return wireModels[bisectLeft(limits, areaUm2)] as WireModel;
}
