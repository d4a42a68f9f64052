// A course of fourteen weeks, by ids. The titles come from the lessons and assignments themselves.
import type { ExperimentName } from '../../lab/notes';

export interface Week {
  lesson: string;
  /** What else the meeting is for. */
  meeting?: string;
  exercises?: string[];
  experiments?: ExperimentName[];
  /** Set in this week. */
  assignment?: string;
}

export const weeks: Week[] = [
  { lesson: 'one-round', exercises: ['next-state'], assignment: 'simon32_64-round' },
  {
    lesson: 'key-schedule',
    exercises: ['earlier-state', 'next-key'],
    assignment: 'simon32_64-key-step',
  },
  { lesson: 'clock-cycles', exercises: ['throughput'], assignment: 'simon32_64-core' },
  { lesson: 'round-keys', assignment: 'simon32_64-decrypt' },
  { lesson: 'unrolling', assignment: 'simon32_64-two-rounds' },
  {
    lesson: 'pipelines',
    exercises: ['stream-time', 'chained-time'],
    experiments: ['modes'],
    assignment: 'simon32_64-pipelined',
  },
  { lesson: 'bit-serial', exercises: ['latency'], assignment: 'simon32_64-digit-serial' },
  { lesson: 'kinds-of-round', experiments: ['avalanche'], assignment: 'present80-core' },
  { lesson: 'software', assignment: 'mend-three-cores' },
  { lesson: 'benchmarks', exercises: ['budget'], assignment: 'simon32_64-contest' },
  { lesson: 'attack', experiments: ['leakage', 'cpa', 'dfa'] },
  { lesson: 'defence', experiments: ['ttest', 'faults'] },
  { lesson: 'attack-again', experiments: ['probing', 'challenge'] },
  { lesson: 'ascon', meeting: 'The contest’s leaders show their cores' },
];

/** The lessons that a master's class can skip, each with its reason. */
export const skippable: Record<string, string> = {
  'one-round':
    'It teaches hex, registers and what a round is. The first assignment gives SIMON’s round in full.',
  'key-schedule':
    'A class that has had cryptography knows key schedules and Feistel decryption. Lesson 4 has the cost of round keys.',
  'clock-cycles':
    'A class that has had digital design knows multiplexers, handshakes and critical paths. Just define latency, cycles per block and gate equivalents.',
  software: 'It compares cores with programs, and no assignment or exercise builds on it.',
};
