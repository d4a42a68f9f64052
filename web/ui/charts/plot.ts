// What a scatter chart is given, and the marks that it makes of that.
import type { Anchor } from './labels';
import type { LegendItem } from './legend';
import type { MarkStyle } from './shapes';

export interface Place {
  x: number;
  y: number;
}

export interface Spot extends Place {
  id: string;
  /** As a dot in a crowd. */
  colour?: string;
}

export interface Datum extends Spot {
  labels: Anchor['labels'];
  /** Data of one series are joined by a line, in the order of `rank`. */
  series?: string;
  rank?: number;
  /** Where it has moved from. */
  from?: Place;
  /** The id of a datum to which it is tied. */
  twin?: string;
  faded?: boolean;
  /** What a screen reader says. */
  description: string;
  style: MarkStyle;
}

export interface AxisSpec {
  title: string;
  format: (value: number) => string;
  linear?: boolean;
}

/** All that a chart draws. */
export interface Plot {
  data: Datum[];
  xAxis: AxisSpec;
  yAxis: AxisSpec;
  /** Too many for a mark each: drawn as dots. */
  crowd?: Spot[];
  /** Joined by steps, in this order. */
  front?: Place[];
  /** Asks for lines along which y / x is a round number, and names each. */
  ratio?: (value: number) => string;
  legend?: LegendItem[];
}

export interface Mark extends Anchor {
  datum: Datum;
}
