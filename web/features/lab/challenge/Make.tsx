// The teacher's side: the settings, the key, and the button that makes the file.
import { type ReactNode, useId } from 'react';
import { readTyped } from '../../../ciphers/hex';
import { keyFor } from '../../../designs/design';
import { designById } from '../../../designs/registry';
import { useErrand } from '../capture/useErrand';
import { cipherDesigns } from '../choices';
import { hasDfa } from '../dfa/evidence';
import { limits } from '../limits';
import { AimField, CoreFields } from '../sheet/commonFields';
import { ChoiceField, NumberField } from '../sheet/controls';
import controls from '../sheet/controls.module.css';
import layout from '../sheet/layout.module.css';
import { withTyped } from '../sheet/withTyped';
import { type Linked, viewNow } from '../useView';
import styles from './challenge.module.css';
import { longestTitle } from './format';
import { KeyField } from './KeyField';
import { Made } from './Made';
import { prepare } from './prepare';
import { secretBits } from './secret';
import { show, useChallenges } from './store';
import { challengeLimits, type ChallengeView, readChallengeView, usualDesign } from './view';
import { Problem, Working } from './Working';

export function MakeControls({ view, change }: Linked<ChallengeView>): ReactNode {
  const { kind, design } = view;
  const { cipher } = designById(design);
  const offered = cipherDesigns().filter((each) => kind === 'traces' || hasDfa(each.cipher));
  const number = (label: string, name: 'traces' | 'noise' | 'faults'): ReactNode => (
    <NumberField
      key={name}
      label={label}
      value={view[name]}
      within={name === 'noise' ? limits.noise : challengeLimits[name]}
      onChange={(value, how) => change({ [name]: value }, how)}
    />
  );
  return (
    <>
      <ChoiceField
        label="Evidence"
        value={kind}
        options={[
          { value: 'traces', label: 'Traces' },
          { value: 'faults', label: 'Faults' },
        ]}
        onChange={(kind) => change({ kind, design: hasDfa(cipher) ? design : usualDesign })}
      />
      <CoreFields id={design} among={offered} onChange={(design) => change({ design })} />
      {kind === 'traces' ? number('Traces', 'traces') : number('Faults', 'faults')}
      {kind === 'traces' ? (
        number('Noise', 'noise')
      ) : (
        <AimField value={view.aim} onChange={(aim) => change({ aim })} />
      )}
    </>
  );
}

export function Make({ view, change }: Linked<ChallengeView>): ReactNode {
  const design = designById(view.design);
  const { cipher } = design;
  const { made, title, keyText } = useChallenges();
  const errand = useErrand();
  const id = useId();
  const isFixed = design.built?.fixedKey !== undefined;
  const typed = keyText.trim() && !isFixed ? readTyped(keyText, cipher, 'key') : undefined;
  const isBad = typed?.ok === false;

  const choicesIn = ({ design, kind, traces, noise, faults, aim, attack }: ChallengeView): string =>
    JSON.stringify([design, kind, traces, noise, faults, aim, attack, title, keyText]);

  const isCurrent = made?.choices === choicesIn(view);

  function make(): void {
    // A field that is refused would otherwise be passed over in silence.
    const refused = document.querySelector<HTMLElement>('main [aria-invalid=true]');
    if (refused) return refused.focus();
    const now = viewNow(readChallengeView);
    const { attack, kind, traces, noise, faults, aim } = now;
    const key = keyFor(design, typed?.ok ? typed.value : secretBits(cipher.keyBits));
    const recipe = {
      ...{ kind, key, traces, noise, faults, aim },
      title: title.trim() || undefined,
      offersAttack: attack === 'offered',
    };
    errand.start(prepare(design.id, recipe), (opened) =>
      useChallenges.setState({ made: { ...opened, key, choices: choicesIn(now) } }),
    );
  }

  return (
    <>
      <section className={`${layout.panel} ${layout.stack}`} aria-label="Make a challenge">
        <div className={layout.fields}>
          <div className={`${controls.field} ${styles.title}`}>
            <label htmlFor={id}>Title</label>
            <input
              id={id}
              value={title}
              maxLength={longestTitle}
              placeholder="Optional"
              autoComplete="off"
              onChange={({ target }) => useChallenges.setState({ title: target.value })}
            />
          </div>
          <KeyField
            label="Secret key"
            value={isFixed ? '' : keyText}
            disabled={isFixed}
            placeholder={isFixed ? 'Written into this core' : 'Leave empty to draw one at random'}
            aria-invalid={isBad}
            aria-describedby={`${id}-key`}
            onChange={(keyText) => useChallenges.setState({ keyText })}
          />
        </div>
        {typed && (isBad || typed.note) && (
          <p id={`${id}-key`} role="status" className={isBad ? styles.refused : 'muted'}>
            {typed.ok ? typed.note : `The key ${typed.problem}.`}
          </p>
        )}
        <div className={layout.row}>
          {errand.done === undefined ? (
            <button className={isCurrent ? undefined : 'primary'} {...withTyped(make)}>
              Make {made ? 'another' : 'the'} challenge
            </button>
          ) : (
            <Working done={errand.done} cancel={errand.cancel}>
              Making…
            </Working>
          )}
          <label className={styles.check}>
            <input
              type="checkbox"
              checked={view.attack === 'offered'}
              onChange={({ target }) => change({ attack: target.checked ? 'offered' : 'withheld' })}
            />
            Offer students this page’s attack
          </label>
        </div>
      </section>
      <Problem text={errand.error} />
      {made && (
        <Made
          key={made.serial}
          made={made}
          isCurrent={isCurrent}
          onPreview={() => {
            const { serial, name, file, challenge } = made;
            show({ serial, name, file, challenge });
            change({ task: 'solve', sample: undefined });
          }}
        />
      )}
    </>
  );
}
