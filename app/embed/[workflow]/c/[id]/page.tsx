export { default } from '@/app/c/[id]/page';
