import type { PaperId } from '../../../../designs/design';
import type { CompareData } from '../../../../results/data';
import { beaulieu } from './beaulieu';
import { diehl } from './diehl';
import type { Finding } from './finding';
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
