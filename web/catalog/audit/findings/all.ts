import type { CompareData } from '../../compare/data';
import type { PaperId } from '../../design';
import type { Finding } from './finding';
import { beaulieu } from './beaulieu';
import { diehl } from './diehl';
import { shrivastava } from './shrivastava';
import { wetzels } from './wetzels';
import { wijesinghe } from './wijesinghe';

export const findings: Record<PaperId, (data: CompareData) => Finding[]> = {
  'wijesinghe-2025': wijesinghe,
  'wetzels-2016': wetzels,
  'beaulieu-2014': beaulieu,
  'shrivastava-2019': shrivastava,
  'diehl-2017': diehl,
};
