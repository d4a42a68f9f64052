import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { cipherTitle } from '../../../ciphers/cipher';
import { designs } from '../../../designs/catalogue';
import { designTitle } from '../../../designs/design';
import { nearestDecrypting } from '../../../designs/nearest';
import { fetchText } from '../../../lib/site/loading';
import { areasIn, loadEntries } from '../../../results/synthesised/results';
import { Provenance } from '../../../ui/controls/Provenance';
import { useLoaded } from '../../../ui/useLoaded';
import { number } from '../figures/format';
import { reversedForm } from '../reversed';
import { chooseDesign } from '../chooseDesign';
import { edit, useSimulate } from '../store';
import styles from './offer.module.css';

/** What Decrypt does on a core that only encrypts. */
export default function DecryptOffer(): ReactNode {
  const design = useSimulate((state) => state.design);
  const form = useSimulate((state) => state.form);
  const session = useSimulate((state) => state.session);
  // Without the areas, the choice still goes by pace and kind.
  const { value: gates, error } = useLoaded('gates', () => loadEntries('gates', fetchText));
  if (!gates && !error) return null;

  const areaOf = areasIn(gates ?? {});
  const nearest = nearestDecrypting(design, designs, areaOf);
  const [area, ownArea] = [nearest && areaOf(nearest), areaOf(design)];
  const decrypting = session ? reversedForm(form, session) : { ...form, decrypt: true };
  return (
    <section className={styles.offer} aria-label="Decryption">
      <p role="status">
        This core only encrypts
        {nearest ? (
          <>
            . The nearest that decrypts is <strong>{designTitle(nearest)}</strong>
            {area ? `, with ${number(area)} GE` : ''}
            {area && ownArea ? ` against ${number(ownArea)}` : ''}.{' '}
            {area && <Provenance origin="synthesised" detail={gates?.[nearest.id]?.tool} />}
          </>
        ) : (
          `, and no core for ${cipherTitle(design.cipher)} decrypts. CTR works both ways on any core.`
        )}
      </p>
      {nearest && (
        <button className="primary" onClick={() => chooseDesign(nearest, decrypting)}>
          {session ? 'Decrypt the result there' : 'Decrypt there'}
        </button>
      )}
      <button
        className={nearest ? undefined : 'primary'}
        title="CTR decrypts by encrypting a counter"
        onClick={() => edit({ ...form, mode: 'ctr' })}
      >
        {nearest ? 'Stay, and use CTR' : 'Use CTR'}
      </button>
      {!form.decrypt && (
        <button
          className="icon quiet"
          aria-label="Dismiss"
          onClick={() => useSimulate.setState({ offering: false })}
        >
          <X />
        </button>
      )}
    </section>
  );
}
