export const screens = ['chart', 'keys', 'race', 'choose'] as const;
export type Screen = (typeof screens)[number];

/** A view that makes one point. Its id is used in links, so it stays. */
export interface Preset {
  id: string;
  title: string;
  story: string;
  screen: Screen;
  query: string;
  /** The one thing to try next, as a button after the story. */
  next?: { label: string; id: string };
}

const rectangle = 'technology=spartan-6&paper=shrivastava-2019&y=efficiency&special=1';
const racers =
  'pin=simon64_128-serial16,simon64_128-otfk,simon64_128-unroll2,simon64_128-nkap&count=6';

export const openingPins = ['simon64_128-otfk', 'simon64_128-prek', 'simon64_128-unroll2'];

const onePaper = 'paper=wetzels-2016&family=iterative,unrolled,full-pipeline&show=none';

/** What the bare address shows. */
export const openingPreset: Preset = {
  id: 'live',
  title: 'Published beside live',
  story:
    'Six designs of SIMON 64/128 from one paper. Hollow marks are its figures, and solid ones are our live twins. Up is faster, left is smaller.',
  screen: 'chart',
  query: onePaper,
  next: { label: 'Try chaining the blocks', id: 'live-cbc' },
};

/** What a link with parameters departs from. Released links rest on it, so it stays. */
export const basePreset: Preset = {
  id: 'wetzels',
  title: 'Wetzels: pipelining pays',
  story:
    'Up is faster, left is smaller. Unrolling SIMON buys little for its area; registers between the rounds buy a lot.',
  screen: 'chart',
  query: 'technology=spartan-6',
};

export const presets: Preset[] = [
  openingPreset,
  {
    id: 'live-cbc',
    title: 'Published beside live, under CBC',
    story:
      'Under CBC each block waits for the one before it. The pipelines’ twins fall to under a fortieth of the published rate, and the others barely move.',
    screen: 'chart',
    query: `${onePaper}&blocks=1000&mode=cbc`,
    next: { label: 'Back to a stream', id: 'live' },
  },
  basePreset,
  {
    id: 'wetzels-cbc',
    title: 'Wetzels: but not under CBC',
    story:
      'In CBC encryption each block waits for the result before it, so a full pipeline holds one at a time, and gives less for its area than the best iterative core. Dotted lines show each fall.',
    screen: 'chart',
    query:
      'technology=ihp&paper=wetzels-2016&family=iterative,unrolled,full-pipeline&show=none&clock=settled&blocks=1000&mode=cbc',
  },
  {
    id: 'wijesinghe',
    title: 'Wijesinghe: when to precompute keys',
    story:
      'Wijesinghe finds that on-the-fly keys win on one block, and precomputed keys on a stream, through a higher clock. Our precomputed core has a lower clock, and never wins. Type a higher one.',
    screen: 'keys',
    query: 'technology=ecp5',
  },
  {
    id: 'wijesinghe-what-if',
    title: 'Wijesinghe: with a faster clock',
    story:
      'Suppose that precomputed keys did allow a higher clock. These clocks are typed, not measured: the larger the gain, the sooner it pays for the key set-up.',
    screen: 'keys',
    query:
      'technology=ecp5&pin=simon64_128-otfk,simon64_128-prek&at=simon64_128-otfk@200MHz,simon64_128-prek@220MHz',
  },
  {
    id: 'wijesinghe-clocks',
    title: 'Wijesinghe: the implied clocks',
    story:
      'The abstract gives two throughputs, but no area and no clock. Our cycle counts tell which clocks they would need.',
    screen: 'chart',
    query: 'technology=artix-7&x=clock&show=none',
  },
  {
    id: 'beaulieu',
    title: 'Beaulieu: from one bit to many rounds',
    story:
      'Each line widens one bit-serial core. Flip-flops dominate the area, so the first steps up cost few gates. Our cores stand beside the published ones.',
    screen: 'chart',
    query: 'technology=asic-small&size=32/64,64/128,128/256&show=families',
  },
  {
    id: 'beaulieu-fast',
    title: 'Beaulieu: built for speed',
    story:
      'From iterative cores to full pipelines, speed grows about as fast as area: the points follow the lines of equal efficiency.',
    screen: 'chart',
    query: 'technology=asic-fast&show=pareto,efficiency',
  },
  {
    id: 'shrivastava',
    title: 'Shrivastava: per slice at 13.56 MHz',
    story:
      'At one clock for all, the unrolled A7 gives the most for each slice. But its key is fixed in ROM.',
    screen: 'chart',
    query: `${rectangle}&clock=13.56MHz`,
  },
  {
    id: 'shrivastava-fmax',
    title: 'Shrivastava: per slice at full speed',
    story: 'At each design’s own clock, the plain A8 gives more for each slice than A7.',
    screen: 'chart',
    query: rectangle,
  },
  {
    id: 'diehl',
    title: 'Diehl: hardware against software',
    story:
      'In about the same area, dedicated hardware is far faster than a program on a small processor.',
    screen: 'chart',
    query: 'technology=kintex-7',
  },
  {
    id: 'diehl-energy',
    title: 'Diehl: energy per bit',
    story:
      'Hardware and software draw much the same power, so the slower one spends far more energy on each bit.',
    screen: 'chart',
    query: 'technology=kintex-7&x=power&y=energy&show=none',
  },
  {
    id: 'one-cipher',
    title: 'One cipher, every design',
    story:
      'Every design of SIMON 64/128 in one flow, each at its own clock. Run a workload and watch the front change.',
    screen: 'chart',
    query:
      'technology=ihp&cipher=simon&size=64/128&family=serial,iterative,unrolled,partial-pipeline,full-pipeline,key-agile-pipeline',
  },
  {
    id: 'basic',
    title: 'Ciphers on a level field',
    story:
      'One round per cycle and the same ports, so only the cipher differs. GIFT is the smallest with a key of 128 bits. AES takes five times that area, and is five times as fast.',
    screen: 'chart',
    query: 'technology=gates&family=basic&direction=encrypt&show=pareto',
  },
  {
    id: 'decryption',
    title: 'Cores that decrypt',
    story:
      'A core that runs its key schedule backwards needs no RAM for round keys, and is a fraction of the size. CTR and CMAC need none of these.',
    screen: 'chart',
    query: 'technology=gates&direction=both&cipher=simon,speck,present,aes&show=pareto',
  },
  {
    id: 'defences',
    title: 'Defences: what protection costs',
    story:
      'Masking takes about three times the area, and with two shares it halves the speed. A second copy against faults doubles the area.',
    screen: 'chart',
    query: 'technology=gates&defence=twin,masked,duplicated&show=none',
  },
  {
    id: 'race',
    title: 'Race: four ways to build SIMON',
    story:
      'The same blocks go through four circuits, and the pipeline comes first. Align them by round, and all hold the same values.',
    screen: 'race',
    query: `technology=ihp&${racers}`,
  },
  {
    id: 'race-cbc',
    title: 'Race: the same under CBC',
    story:
      'Each block waits for the result before it, so the pipeline holds one block at a time. Two cores of a fraction of its area now beat it.',
    screen: 'race',
    query: `technology=ihp&${racers}&mode=cbc`,
  },
  {
    id: 'budget',
    title: 'Choice: the fastest in 1,200 GE',
    story:
      'A tag has 1,200 gate equivalents to spare, a clock of 100 kHz, and a key of 128 bits in its memory. It encrypts single blocks.',
    screen: 'choose',
    query: 'technology=gates&job=ecb&best=throughput&maxarea=1200&keybits=128&keystored=1',
  },
  {
    id: 'authenticate',
    title: 'Choice: authenticate 32 bytes',
    story:
      'A sensor must authenticate each 32-byte reading within 5 ms, at 100 kHz and under a key of 128 bits. The mode’s registers count too.',
    screen: 'choose',
    query: 'technology=gates&job=authenticate&bytes=32&maxtime=5ms&keybits=128',
  },
  {
    id: 'ascon',
    title: 'Choice: Ascon or CTR + CMAC',
    story:
      'Count what CTR + CMAC needs around a core, and Ascon is smaller than any cipher with 128-bit blocks. Within 20,000 GE it also spends the least energy.',
    screen: 'choose',
    query: 'technology=gates&job=both&bytes=32&blockbits=128&maxarea=20000',
  },
];
