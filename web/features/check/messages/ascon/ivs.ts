import { asconIv } from '../../../../ciphers/ascon';

/** Of the competition's version, v1.2. */
export const oldIvs = { 'Ascon-128': 0x80400c0600000000n, 'Ascon-128a': 0x80800c0800000000n };

export const knownIvs = [asconIv, ...Object.values(oldIvs)];
