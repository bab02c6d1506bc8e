// The peer: discord-tictactoe, pointed at the fake Discord.

const { Client, GatewayIntentBits } = require("discord.js");
const TicTacToe = require("discord-tictactoe");

const { DISCORD_API_URL, DISCORD_TOKEN } = process.env;
if (!DISCORD_API_URL?.startsWith("http://127.0.0.1:")) throw new Error("DISCORD_API_URL must be on loopback");

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: `${DISCORD_API_URL}/api`, globalRequestsPerSecond: Infinity },
});
const game = new TicTacToe({ language: "en", requestExpireTime: 3600, gameExpireTime: 3600 });

client.on("interactionCreate", (interaction) => game.handleInteraction(interaction));
client.on("clientReady", () => console.error("connected"));
client.login(DISCORD_TOKEN);
