// What a reader should know before quoting a paper: only points that change a conclusion.
// Figures that follow from the tables are worked out from them.

export interface Finding {
  title: string;
  text: string;
  /** What shows it. A finding without such evidence is only suspected. */
  evidence?: string;
  /** The table that it concerns, by its id within the paper. */
  table: string;
}

export const arithmetic = 'Arithmetic on the paper’s figures';
export const reading = 'The paper’s own text';
export const theirCode = 'Simulation of the authors’ published VHDL, with GHDL 2.0';
