export { default, metadata } from '@/app/memory/page';
