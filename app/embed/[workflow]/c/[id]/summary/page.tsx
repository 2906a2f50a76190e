export { default, metadata } from '@/app/c/[id]/summary/page';
