export const MEGABYTE = 1024 * 1024;

/** What people may attach. The page checks what it can of these before it uploads anything. */
export const FILE_LIMITS = {
  megabytes: 10,
  pages: 100,
  megapixels: 50,
  filesAMessage: 10,
  megabytesAMessage: 30,
  filesAConversation: 60,
  megabytesADay: 100,
};
