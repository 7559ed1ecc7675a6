-- Schema version 3: a room in which green has subscribed to pushes, with the code 67195302.
-- Red's key is "ana", and green's is "djordje".
-- Another, with the code 58289768, has six seats in teams, and additions from before its state.
-- There "djordje" is black.

CREATE TABLE covece_additions (
    room bigint NOT NULL,
    rev bigint NOT NULL,
    text text NOT NULL
);

CREATE TABLE covece_clock (
    seconds bigint NOT NULL,
    ticked_at bigint NOT NULL
);

CREATE TABLE covece_games (
    room bigint NOT NULL,
    game integer NOT NULL,
    finished_at bigint,
    record text NOT NULL
);

CREATE TABLE covece_presence (
    room text NOT NULL COLLATE pg_catalog."C",
    server text NOT NULL COLLATE pg_catalog."C",
    written_at timestamp with time zone NOT NULL,
    text text NOT NULL
);

CREATE TABLE covece_push (
    secret text NOT NULL
);

CREATE TABLE covece_rooms (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    rev bigint NOT NULL,
    whole_rev bigint NOT NULL,
    game integer NOT NULL,
    written_at bigint NOT NULL,
    named boolean DEFAULT false NOT NULL
)
WITH (fillfactor='50');

ALTER TABLE covece_rooms ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME covece_rooms_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE covece_schema (
    version integer NOT NULL
);

CREATE TABLE covece_servers (
    id text NOT NULL COLLATE pg_catalog."C",
    alive_at timestamp with time zone NOT NULL
);

CREATE TABLE covece_states (
    room bigint NOT NULL,
    state text NOT NULL
);

INSERT INTO covece_clock VALUES (1798276459, 1798276459);

INSERT INTO covece_games VALUES (1, 1, NULL, 'covece 1
red: Ana
green: Đorđe
position: red=0,0,0,0 green=0,0,0,0 turn=red
dice: hmac1
commit: fb54fe35ea5ad0a0312058deb47cd69b95e2cdf636c271089c59389c031be0d4

');

INSERT INTO covece_push VALUES ('7a1ad07c23822ae0b0acdf85d12ed00189604fecd0ba9170f0b36ea0cd07c681');

INSERT INTO covece_rooms OVERRIDING SYSTEM VALUE VALUES (1, 'ssucjh7vo6rrpx3ycb3gb4i7fp', '67195302', 5, 5, 1, 1798276459, false);

INSERT INTO covece_schema VALUES (3);

INSERT INTO covece_states VALUES (1, '{"room":"ssucjh7vo6rrpx3ycb3gb4i7fp","code":"67195302","rev":5,"game":1,"host":"909768764ea9d07fbd2b03192967a328b8bb00e6d1a7319254e4537849f428c0","secret":"eaa8238765f853f522c2f753c3cad57675741e242031c1a00157e58999086e44","started":true,"from_device":false,"taken_back":false,"seats":{"red":"human","green":"human"},"rules":"","pieces":4,"head_start":false,"first":"red","dice":"hmac1","days":false,"clock":0,"hints":true,"name":"","play_rev":4,"setup_rev":1,"roster_rev":3,"waiting_since":1798276459439,"people":[{"key":"2cf864450a092ad51dd21eb11bdc1a129dfdc7b63c3987dc738938794927c36f","name":"Ana","host":true,"games":0,"wins":0,"streak":0,"best_streak":0,"reviewed":0,"luck":0.000000,"choices":0,"good_choices":0,"at_stake":0.000000,"blamed":0.000000,"beat":[0,0]},{"key":"385c1b261576b6295ec303fba92e36e362b2fe802528dc42b72094ddae225a00","name":"Đorđe","host":false,"games":0,"wins":0,"streak":0,"best_streak":0,"reviewed":0,"luck":0.000000,"choices":0,"good_choices":0,"at_stake":0.000000,"blamed":0.000000,"beat":[0,0]}],"holders":[{"wins":0,"id":1,"token":"64557cfe8d29c6fa28d985947ad6408e1a3af2c2362d72b62b17b7631b13a4a2","salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0]},{"wins":0,"id":0,"salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0]},{"wins":0,"id":2,"token":"53333ca8686f9c02d0cf00b2d04ab757b66ecf9a41d47ecc39c5b492c4869f92","salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0]},{"wins":0,"id":0,"salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0]}],"requests":[{},{},{},{}],"last_queued":0,"unreviewed":[],"subscriptions":[{"key":"385c1b261576b6295ec303fba92e36e362b2fe802528dc42b72094ddae225a00","endpoint":"http://127.0.0.1:1/sample","p256dh":"BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4","auth":"BTBZMqHH6r4Tts7J_aSIgg","language":"sr","site":""}],"leavers":0,"news":{"kind":"none","rev":0,"by":"red","seat":"red","name":""},"opening":{"next":null,"contenders":0,"round":0,"red":0,"blue":0,"green":0,"yellow":0,"rolls":[]},"proposal":{"action":"none","by":"red","choice":false,"agreed":0,"rev":0,"made_at":0},"marks":[0,0,0,0,0,0]}');

INSERT INTO covece_rooms OVERRIDING SYSTEM VALUE VALUES (2, 'jp62par5hvk2w4vaagrwzko2wr', '58289768', 36, 36, 1, 1798276459, false);
INSERT INTO covece_states VALUES (2, '{"room":"jp62par5hvk2w4vaagrwzko2wr","code":"58289768","rev":36,"game":1,"host":"9b56dc7474a56ee1a07a6ed04dbeca608c523e1dc4dea588c534580fcb25893a","secret":"47882b20c93c965bacc60e5eda6b3a519fd3c93d9111e282ea9ef93cbae1f157","started":true,"from_device":false,"taken_back":false,"seats":{"red":"human","blue":"bot:greedy","green":"bot:greedy","yellow":"bot:greedy","purple":"bot:greedy","black":"human"},"rules":"board=six teams=pairs","pieces":4,"head_start":false,"first":"red","dice":"hmac1","days":false,"clock":0,"hints":true,"name":"","play_rev":36,"setup_rev":1,"roster_rev":3,"waiting_since":1798611288153,"people":[{"key":"ff2f88161b0492b0a4cc00b72ff958da880aeee74cd597d53aa7054ae26f31cd","name":"Ana","face":"","host":false,"games":0,"lately":0,"wins":0,"streak":0,"best_streak":0,"reviewed":0,"luck":0.000000,"choices":0,"good_choices":0,"at_stake":0.000000,"blamed":0.000000,"beat":[0,0]},{"key":"19c706a9b69528715a4f73b978f5acc7637a8522cca38e1d1c6234b7b0fb527f","name":"Đorđe","face":"","host":false,"games":0,"lately":0,"wins":0,"streak":0,"best_streak":0,"reviewed":0,"luck":0.000000,"choices":0,"good_choices":0,"at_stake":0.000000,"blamed":0.000000,"beat":[0,0]}],"holders":[{"wins":0,"id":1,"token":"7b6b2605f2b909b82c8ebfa90a4e2aaae910cdb2bec1cd43da455a3da9ae6229","salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0,0,0]},{"wins":0,"id":0,"salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0,0,0]},{"wins":0,"id":0,"salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0,0,0]},{"wins":0,"id":0,"salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0,0,0]},{"wins":0,"id":0,"salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0,0,0]},{"wins":0,"id":2,"token":"aca6387ebaa127e5619ba48f46b3de67d59beecd9da7239d6495cf22039ac749","salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0,0,0]}],"requests":[{},{},{},{}],"last_queued":0,"unreviewed":[],"subscriptions":[],"leavers":0,"news":{"kind":"declined","rev":36,"by":"black","seat":"red","name":"Ana","action":"end"},"opening":{"next":null,"contenders":0,"round":0,"red":0,"blue":0,"green":0,"yellow":0,"purple":0,"black":0,"rolls":[]},"proposal":{"action":"none","by":"red","choice":false,"agreed":0,"rev":0,"made_at":0},"marks":[0,0,0,0,0,1,2,14,15,15,16,16,17,18,19,31,31,32,33,33,34,34,43,43,44,44,52,52,53,53,63,64,65,66,66,66,66]}');
INSERT INTO covece_games VALUES (2, 1, NULL, E'covece 1\nrules: board=six teams=pairs\nred: Ana\nblue: bot:greedy\ngreen: bot:greedy\nyellow: bot:greedy\npurple: bot:greedy\nblack: Đorđe\nposition: red=0,0,0,0 blue=0,0,0,0 green=0,0,0,0 yellow=0,0,0,0 purple=0,0,0,0 black=0,0,0,0 turn=red\ndice: hmac1\ncommit: 62db17b6aa5c3abaabfe80637a3d7d75099c96176e74594aa5e38d2e6b5b34d5\n\n');
INSERT INTO covece_additions VALUES (2, 5, E'red 4 -\n');
INSERT INTO covece_additions VALUES (2, 6, E'red 4 -\n');
INSERT INTO covece_additions VALUES (2, 7, E'red 2 -\nblue 3 -\nblue 3 -\nblue 1 -\ngreen 3 -\ngreen 5 -\ngreen 2 -\nyellow 4 -\nyellow 1 -\nyellow 3 -\npurple 6 0-1\npurple 4 1-5\n');
INSERT INTO covece_additions VALUES (2, 8, E'black 2 -\n');
INSERT INTO covece_additions VALUES (2, 9, E'black 6');
INSERT INTO covece_additions VALUES (2, 10, E' 0-1\n');
INSERT INTO covece_additions VALUES (2, 11, E'black 2');
INSERT INTO covece_additions VALUES (2, 12, E' 1-3\n');
INSERT INTO covece_additions VALUES (2, 13, E'red 3 -\n');
INSERT INTO covece_additions VALUES (2, 14, E'red 1 -\n');
INSERT INTO covece_additions VALUES (2, 15, E'red 3 -\nblue 4 -\nblue 1 -\nblue 5 -\ngreen 5 -\ngreen 2 -\ngreen 5 -\nyellow 4 -\nyellow 5 -\nyellow 6 0-1\nyellow 2 1-3\npurple 3 5-8\n');
INSERT INTO covece_additions VALUES (2, 16, E'black 3');
INSERT INTO covece_additions VALUES (2, 17, E' 3-6\n');
INSERT INTO covece_additions VALUES (2, 18, E'red 3 -\n');
INSERT INTO covece_additions VALUES (2, 19, E'red 6');
INSERT INTO covece_additions VALUES (2, 20, E' 0-1\n');
INSERT INTO covece_additions VALUES (2, 21, E'red 2');
INSERT INTO covece_additions VALUES (2, 22, E' 1-3\nblue 5 -\nblue 1 -\nblue 3 -\ngreen 4 -\ngreen 6 0-1\ngreen 4 1-5\nyellow 5 3-8\npurple 4 8-12\n');
INSERT INTO covece_additions VALUES (2, 23, E'black 1');
INSERT INTO covece_additions VALUES (2, 24, E' 6-7\n');
INSERT INTO covece_additions VALUES (2, 25, E'red 2');
INSERT INTO covece_additions VALUES (2, 26, E' 3-5\nblue 4 -\nblue 6 0-1\nblue 1 1-2\ngreen 2 5-7\nyellow 6 0-1\nyellow 5 8-13\npurple 4 12-16\n');
INSERT INTO covece_additions VALUES (2, 27, E'black 2');
INSERT INTO covece_additions VALUES (2, 28, E' 7-9\n');
INSERT INTO covece_additions VALUES (2, 29, E'red 4');
INSERT INTO covece_additions VALUES (2, 30, E' 5-9\nblue 1 2-3\ngreen 2 7x9\nyellow 6 0x1\nyellow 6 13-19\nyellow 6 19x25\nyellow 6 25-31\nyellow 6 31-37\nyellow 3 37-40\npurple 4 16-20\n');
INSERT INTO covece_additions VALUES (2, 31, E'black 4 -\n');
INSERT INTO covece_additions VALUES (2, 32, E'black 4 -\n');
INSERT INTO covece_additions VALUES (2, 33, E'black 2 -\n');
INSERT INTO covece_additions VALUES (2, 34, E'red 5');

SELECT pg_catalog.setval('covece_rooms_id_seq', 2, true);

ALTER TABLE ONLY covece_additions
    ADD CONSTRAINT covece_additions_pkey PRIMARY KEY (room, rev);

ALTER TABLE ONLY covece_games
    ADD CONSTRAINT covece_games_pkey PRIMARY KEY (room, game);

ALTER TABLE ONLY covece_presence
    ADD CONSTRAINT covece_presence_pkey PRIMARY KEY (room, server);

ALTER TABLE ONLY covece_rooms
    ADD CONSTRAINT covece_rooms_code_key UNIQUE (code);

ALTER TABLE ONLY covece_rooms
    ADD CONSTRAINT covece_rooms_name_key UNIQUE (name);

ALTER TABLE ONLY covece_rooms
    ADD CONSTRAINT covece_rooms_pkey PRIMARY KEY (id);

ALTER TABLE ONLY covece_servers
    ADD CONSTRAINT covece_servers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY covece_states
    ADD CONSTRAINT covece_states_pkey PRIMARY KEY (room);

CREATE INDEX covece_rooms_by_age ON covece_rooms USING btree (named, written_at);

