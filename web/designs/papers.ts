import type { Design, PaperId } from './design';

/** How each paper is named in a line of text. public/data/ has the full citations. */
export const paperNames: Record<PaperId, string> = {
  'wijesinghe-2025': 'Wijesinghe 2025',
  'wetzels-2016': 'Wetzels & Bokslag 2016',
  'beaulieu-2014': 'Beaulieu et al. 2014',
  'shrivastava-2019': 'Shrivastava & Acharya 2019',
  'diehl-2017': 'Diehl et al. 2017',
};

export const originOf = ({ paper, built }: Design): string =>
  paper ? paperNames[paper] : built ? 'Your own' : 'RoundScope’s own';
