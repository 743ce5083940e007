import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';

export const asDownload = (reply: FastifyReply, name: string, type: string) =>
  reply.type(type).header('content-disposition', contentDisposition(name));
