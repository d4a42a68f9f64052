import { simon64_128 as cipher } from '../../ciphers/simon';
import { type Design, parallelPorts, sizeParameters } from '../design';
import { shiftedPorts } from './simonSmall';

const { name, rounds, wordBits, keyWords } = cipher;

const common = { cipher, decrypts: false, parameters: sizeParameters(cipher) };
const parallel = parallelPorts(cipher, 'resent');

const dom = {
  ...common,
  top: 'simon_dom',
  view: 'simonDom',
  ports: { ...parallel, shares: 2, randomBits: wordBits },
};

const thresholdReading =
  'The equations are those of Shahverdi, Taha and Eisenbarth (2015), but each share’s result stays in that share’s register.';

export const protectedDesigns: Design[] = [
  {
    ...common,
    id: `${name}-threshold`,
    architecture: 'Threshold',
    summary: 'Masked with three shares, of which no logic reads all; one round per cycle.',
    reading: thresholdReading,
    protection: { against: 'leakage', twin: `${name}-otfk` },
    cycles: { atMost: rounds + 1 },
    top: 'simon_threshold',
    view: 'simonThreshold',
    ports: { ...parallel, shares: 3 },
  },
  {
    ...common,
    id: `${name}-threshold-serial`,
    architecture: 'Threshold, bit-serial',
    summary: `Masked with three shares that shift past logic 1 bit wide; a round takes ${wordBits} cycles.`,
    reading: thresholdReading,
    protection: { against: 'leakage', twin: `${name}-serial1` },
    cycles: { atMost: wordBits * (rounds + keyWords.length) },
    top: 'simon_threshold_serial',
    view: 'simonThresholdSerial',
    ports: { ...shiftedPorts(cipher, 1), shares: 3 },
  },
  {
    ...dom,
    id: `${name}-dom`,
    architecture: 'Domain-oriented masking',
    summary: 'Masked with two shares and fresh random bits (DOM); a round takes two cycles.',
    reading: 'The AND is that of Gross, Mangard and Korak (2016).',
    protection: { against: 'leakage', twin: `${name}-otfk` },
    cycles: { atMost: 2 * rounds + 1 },
  },
  {
    ...dom,
    id: `${name}-leaky-transitions`,
    architecture: 'Masked wrongly: transitions',
    summary: 'Masked wrongly on purpose: one share overwrites the other, so the flips show x.',
    reading: 'It is the DOM core, but the two shares of x change places in every cycle.',
    protection: { against: 'leakage', flaw: 'transitions', twin: `${name}-otfk` },
    cycles: { atMost: 2 * rounds + 1 },
    parameters: { ...dom.parameters, TransitionFlaw: 1 },
  },
  {
    ...dom,
    id: `${name}-leaky-glitches`,
    architecture: 'Masked wrongly: glitches',
    summary: 'Masked wrongly on purpose: no register stops the glitches that join the shares.',
    reading: 'It is the DOM core without the register in its AND, so a round takes one cycle.',
    protection: { against: 'leakage', flaw: 'glitches', twin: `${name}-otfk` },
    cycles: { atMost: rounds + 1 },
    parameters: { ...dom.parameters, GlitchFlaw: 1 },
  },
  {
    ...common,
    id: `${name}-duplicated`,
    architecture: 'Duplicated',
    summary: 'Two copies check each other; after a fault, the result is withheld.',
    reading: 'Each copy is a whole iterative core, with its own key schedule and control.',
    protection: { against: 'faults', twin: `${name}-otfk` },
    cycles: { atMost: rounds + 1 },
    top: 'simon_duplicated',
    view: 'simonDuplicated',
    ports: parallel,
  },
];
