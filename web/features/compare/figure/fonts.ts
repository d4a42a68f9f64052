// The build turns each of the site's web fonts into TrueType, which a PDF can hold.
import cyrillic from '@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-cyrillic-wght-normal.woff2?truetype';
import greek from '@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-greek-wght-normal.woff2?truetype';
import extended from '@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-latin-ext-wght-normal.woff2?truetype';
import latin from '@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-latin-wght-normal.woff2?truetype';
import vietnamese from '@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-vietnamese-wght-normal.woff2?truetype';
import { readFont } from './trueType';

export const fonts = [latin, extended, greek, cyrillic, vietnamese].map((base64) =>
  readFont(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))),
);
