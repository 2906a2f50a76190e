/** What a traveler should know before sending a file. */
export const filesNoteFor = (noun: string) =>
  `The concierge, our team and anyone you share this ${noun} with can read what you attach. It stays until you erase your data. Photos lose their location.`;
