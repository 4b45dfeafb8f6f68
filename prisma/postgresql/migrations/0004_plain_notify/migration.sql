-- It held messages between processes for a few seconds. They now all fit in a NOTIFY.
DROP TABLE "socket_io_attachments";
