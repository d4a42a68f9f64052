import type { ReactNode } from 'react';
import { LabelledSelect, type SelectProps } from '../../../ui/controls/LabelledSelect';
import styles from './controls.module.css';

export const Select = <T extends string>(props: SelectProps<T>): ReactNode => (
  <LabelledSelect className={styles.labelled} {...props} />
);
