/**
 * Neither ASIC library has a flip-flop for the falling edge, or for a reset that is active high.
 * With `inverts`, all flip-flops that need one inverse share its inverter.
 */
export const mapFlipFlops = (inverts: boolean): string[] => [
  'dfflibmap -liberty cells.lib',
  ...(inverts ? ['opt_merge t:$_NOT_'] : []),
];
