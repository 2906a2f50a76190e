import { createContext } from 'react';

/** Where the conversation's `options` are served: for its traveler, at the desk or in the studio. */
export const ConversationPath = createContext('');
