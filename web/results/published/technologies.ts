import type { Metric } from './point';

/** Points whose areas may share an axis. */
export interface Technology {
  id: string;
  name: string;
  description: string;
  /** The unit of area that all of its points have. */
  area: Metric;
}

export const smallAsic = 'asic-small';
export const fastAsic = 'asic-fast';

export const deviceId = (device: string): string => device.toLowerCase();

function fpga(name: string, area: Metric): Technology {
  return { id: deviceId(name), name, description: `Xilinx ${name} FPGA`, area };
}

export const openingTechnology = fpga('Spartan-6', 'slices');

/** The Artix-7 is absent: its one source gives no area. */
export const technologies: Technology[] = [
  openingTechnology,
  fpga('Spartan-3', 'slices'),
  fpga('Virtex-4', 'slices'),
  fpga('Virtex-5', 'slices'),
  fpga('Kintex-7', 'luts'),
  {
    id: smallAsic,
    name: '130 nm, small',
    description: '130 nm ASIC, built for least area',
    area: 'gates',
  },
  {
    id: fastAsic,
    name: '130 nm, fast',
    description: '130 nm ASIC, built for speed',
    area: 'gates',
  },
];
