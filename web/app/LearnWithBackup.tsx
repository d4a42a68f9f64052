import type { ReactNode } from 'react';
import Learn from '../features/learn/Learn';
import { SaveAndRestore } from './backup/SaveAndRestore';

export default function LearnWithBackup(): ReactNode {
  return <Learn backup={<SaveAndRestore />} />;
}
