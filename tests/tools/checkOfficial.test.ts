// Check on the official files of Ascon and CMAC. Needs ROUNDSCOPE_VECTORS.
import { expect, test } from 'vitest';
import { checkMessages } from '../../web/features/check/messages/checkMessages';
import { vectorFile } from '../support/vectors';

const check = (text) => checkMessages(text).report;

test('all of Ascon’s known answers agree, and a changed one is found', () => {
  const file = vectorFile('LWC_AEAD_KAT_128_128.txt');
  expect(check(file)).toMatchObject({ verdict: 'right', records: { agreeing: 1089 } });
  expect(
    check(
      file.replace(
        'CT = 66D0D52BF401C6DC1C0AD4DACD1D94C4F34845',
        (line) => `${line.slice(0, -1)}6`,
      ),
    ),
  ).toMatchObject({
    verdict: 'wrong',
    records: { differing: [{ name: 'Count 565' }] },
  });
});

test('NIST’s tags for AES are accepted and refused as it says', () => {
  expect(check(vectorFile('CMACVerAES128.rsp'))).toMatchObject({
    verdict: 'right',
    records: { agreeing: 240 },
    notes: ['That includes 192 tags that must be refused.'],
  });
});

test('its tags for Triple DES are unknown, with the reason', () => {
  expect(check(vectorFile('CMACGenTDES3.rsp'))).toMatchObject({
    verdict: 'unknown',
    advice: expect.stringContaining('Triple DES'),
  });
});

test.each(['CBCMMT128.rsp', 'ECBGFSbox128.rsp'])('%s is left to the reader of blocks', (name) => {
  expect(checkMessages(vectorFile(name))).toBeUndefined();
});
