// A broker for machines without Mosquitto: node broker.cjs NODE_MODULES PORT
const { createRequire } = require("node:module");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");

const [modules, port] = process.argv.slice(2);
const installed = createRequire(join(modules, "broker.cjs"));
const { WebSocketServer, createWebSocketStream } = installed("ws");

import(pathToFileURL(join(modules, "aedes", "aedes.js"))).then(async ({ Aedes }) => {
  const broker = await Aedes.createBroker();
  const server = new WebSocketServer({ host: "127.0.0.1", port: Number(port) });
  server.on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request));
});
