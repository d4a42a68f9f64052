/** The round keys in the order of use. Those of the last key are kept, as a message has but one. */
export function keptSchedule(
  expand: (key: bigint) => bigint[],
): (key: bigint, decrypt: boolean) => readonly bigint[] {
  let kept: { key: bigint; forward: bigint[]; backward?: bigint[] } | undefined;
  return (key, decrypt) => {
    if (kept?.key !== key) kept = { key, forward: expand(key) };
    return decrypt ? (kept.backward ??= kept.forward.toReversed()) : kept.forward;
  };
}
