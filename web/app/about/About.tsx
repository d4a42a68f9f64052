import type { ReactNode } from 'react';
import { designs } from '../../designs/catalogue';
import { paperNames } from '../../designs/papers';
import { licencesFile } from '../../lib/site/release';
import { Provenance } from '../../ui/controls/Provenance';
import { useTitle } from '../../ui/useTitle';
import styles from './About.module.css';

const origins = [
  ['published', 'Copied from a paper’s table, as printed, even where we think it is wrong.'],
  ['simulated', 'Counted in a simulation of our hardware, in your browser.'],
  ['synthesised', 'Measured on our hardware with open tools, which are not the papers’ tools.'],
  ['derived', 'Worked out from other figures, by a formula that is shown with it.'],
] as const;

export default function About(): ReactNode {
  useTitle('About');
  return (
    <main className={styles.about}>
      <h2>About RoundScope</h2>
      <p>
        RoundScope runs {designs.length} hardware designs of block ciphers in your browser, one
        clock edge at a time. Each is written in SystemVerilog and compiled to WebAssembly. Every
        value on screen comes from that simulation. If this is new to you, start with{' '}
        <a href="#/learn">the lessons</a>.
      </p>
      <section className={styles.warning}>
        <h3>For study, not for protecting secrets</h3>
        <p>
          These cores are for study. They are not hardened against side channels or faults: their
          power use gives the key away, and so can a flipped bit. <a href="#/lab">The Lab</a> shows
          how. The few protected ones are classroom models, tested only in simulation. Do not put
          any of them in a product, and do not type a real key into this site.
        </p>
        <p>
          Some sizes here, such as SIMON 32/64, have keys and blocks too short for any real use. The
          modes here do not detect tampering.
        </p>
      </section>
      <h3>Where the figures come from</h3>
      <dl>
        {origins.map(([origin, meaning]) => (
          <div key={origin}>
            <dt>
              <Provenance origin={origin} />
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p>
        The protected cores are RoundScope’s own. The other designs are our readings of these
        papers, whose authors have not checked them.
      </p>
      <ul>
        {Object.entries(paperNames).map(([id, name]) => (
          <li key={id}>
            <a href={`#/papers/${id}`}>{name}</a>
          </li>
        ))}
      </ul>
      <h3>Your data</h3>
      <p>
        There is no account and no tracking, and the site asks no other host for anything. What you
        type or load stays on your machine. A link holds the whole view, with its key, so anyone who
        gets the link gets that too.
      </p>
      <p>
        Your results, progress, program drafts, projects and theme are kept in this browser, which
        may delete them: Safari does after seven days without a visit. <strong>Your work</strong>,
        at the top of every screen, saves them all to one file and restores them.
      </p>
      <h3>Licence</h3>
      <p>
        RoundScope is free software, under the Apache License 2.0. Its libraries and fonts have{' '}
        <a href={licencesFile}>licences of their own</a>.
      </p>
      <p>
        Build runs Yosys, by Claire Xenia Wolf and others, as the YoWASP project compiles it; both
        are under the ISC licence. It holds slang, by Michael Popoloski, under the MIT licence, its
        front end for Yosys, by Martin Povišer, under the ISC licence, and ABC, by the Regents of
        the University of California, under ABC’s own permissive licence.
      </p>
      <p>
        Schematics are laid out by elkjs, the Eclipse Layout Kernel for JavaScript, by Kiel
        University and others. It is unchanged and under the Eclipse Public License 2.0, and its
        source is at github.com/kieler/elkjs.
      </p>
    </main>
  );
}
