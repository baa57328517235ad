// Which of the four views is shown.
import { keptSignal } from './settings';

export type ViewName = 'write' | 'mind' | 'why' | 'tools';
export const currentView = keptSignal<ViewName>('view', 'write');
