// All that the rest of the page uses of this folder. It is fetched when a Java or C++ program is first opened.

import { cppLanguage } from '@codemirror/lang-cpp';
import { javaLanguage } from '@codemirror/lang-java';

export { examineOutput, handOut } from './examine.js';
export { planOf } from './plan.js';

export const SYNTAX = { Java: javaLanguage, 'C++': cppLanguage };
