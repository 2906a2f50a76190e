export { default, metadata } from '@/app/privacy/page';
