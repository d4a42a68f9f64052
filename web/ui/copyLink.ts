/** Says whether the link is on the clipboard. If not, the user was shown it under `label`. */
export async function copyLink(link: string, label: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    // Plain http, as in many course web spaces, has no clipboard.
    prompt(label, link);
    return false;
  }
}
