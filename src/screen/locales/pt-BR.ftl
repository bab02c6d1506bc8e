# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Português do Brasil

mode-classic = Clássico
mode-misere = Misère
mode-vanish = Sumiço
mode-big = Grande
mode-ultimate = Supremo
mode-gravity = Gravidade
mode-custom = Personalizado
mode-squava = Squava
mode-torus = Toroide
mode-mini = Minigravidade
mode-wide = Maxigravidade
mode-squares = Quadrados

summary-classic = Clássico: 3×3, vence quem faz três em linha
summary-misere = Misère: 3×3, perde quem faz três em linha
summary-vanish = Sumiço: 3×3, sua marca mais antiga some
summary-big = Grande: 5×5, vence quem faz quatro em linha
summary-ultimate = Supremo: nove tabuleiros em um
summary-gravity = Gravidade: as marcas caem, vence quem faz quatro em linha
summary-squava = Squava: vence quem faz quatro em linha, mas perde quem faz três
summary-torus = Toroide: quatro em linha no 4×4, com as bordas ligadas
summary-mini = Minigravidade: cinco colunas, vence quem faz quatro em linha
summary-wide = Maxigravidade: nove colunas, vence quem faz quatro em linha
summary-squares = Quadrados: vence quem forma um quadrado de quatro marcas

rule-classic = Vence quem faz três em linha.
rule-misere = Perde quem faz três em linha.
rule-vanish = Vence quem faz três em linha, mas sua quarta marca apaga a mais antiga.
rule-big = Vence quem faz quatro em linha.
rule-ultimate = Vença três tabuleiros em linha. A casa que você marca define o tabuleiro do outro lado.
rule-gravity = Cada botão solta sua marca na coluna com a mesma letra. Vence quem faz quatro em linha.

how-classic = Cada lado, na sua vez, marca uma casa vazia. A linha pode ser horizontal, vertical ou diagonal.
how-misere = Cada lado, na sua vez, marca uma casa vazia. Tente não deixar nenhuma casa segura para o outro lado. A linha pode ser horizontal, vertical ou diagonal.
how-vanish = Você nunca tem mais de três marcas. A próxima a sumir aparece como 💨 nos botões, e some antes de uma linha contar. Dá empate quando uma posição aparece três vezes, ou após 100 jogadas.
how-big = Cada lado, na sua vez, marca uma casa vazia. A linha pode ser horizontal, vertical ou diagonal.
how-ultimate = Quem faz três em linha vence um tabuleiro pequeno. Se você marcar a casa superior esquerda de qualquer tabuleiro, o outro lado tem que jogar no tabuleiro superior esquerdo, que ganha uma moldura de 🟨. Se esse tabuleiro estiver vencido ou cheio, o outro lado pode escolher qualquer um que esteja aberto.
how-gravity = A marca cai até a casa vazia mais baixa da coluna. Os botões de `a` a `d` são as quatro colunas da esquerda, e os de `e` a `g`, as três da direita. A linha pode ser horizontal, vertical ou diagonal.
how-custom = Cada lado, na sua vez, coloca uma marca. A primeira figura completada decide a partida. Se ninguém mais conseguir completar uma, dá empate.
how-to-move = Aperte um botão abaixo do tabuleiro, ou use `/ttt move`.

shape-row-win = Vence quem faz { $count } em linha, em qualquer direção.
shape-row-lose = Perde quem faz { $count } em linha, em qualquer direção.
shape-picture-win = { $count ->
    [1] Para vencer, forme isto em qualquer lugar, mesmo girado ou espelhado:
   *[other] Para vencer, forme uma destas figuras em qualquer lugar, mesmo girada ou espelhada:
}
shape-picture-lose = { $count ->
    [1] Você perde se formar isto em qualquer lugar, mesmo girado ou espelhado:
   *[other] Você perde se formar uma destas figuras em qualquer lugar, mesmo girada ou espelhada:
}
shape-exact-win = { $count ->
    [1] Para vencer, ocupe exatamente estas casas:
   *[other] Para vencer, ocupe todas as casas de um destes desenhos:
}
shape-exact-lose = { $count ->
    [1] Você perde se ocupar exatamente estas casas:
   *[other] Você perde se ocupar todas as casas de um destes desenhos:
}
shape-both = Uma jogada que faz as duas coisas vence.
shape-gravity = As marcas caem pela coluna.
shape-wrap = As bordas opostas se ligam.
shape-wrap-sides = As bordas esquerda e direita se ligam.
best-play-x = { $x }, que começa, tem vitória forçada.
best-play-o = { $o }, que joga em segundo, tem vitória forçada.
best-play-draw = Um jogo equilibrado: se ninguém errar, dá empate.

level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-expert = Especialista

first-random = Sorteio
first-me = Eu
first-opponent = Oponente

board-a1 = superior esquerdo
board-b1 = superior
board-c1 = superior direito
board-a2 = esquerdo
board-b2 = central
board-c2 = direito
board-a3 = inferior esquerdo
board-b3 = inferior
board-c3 = inferior direito

forgotten-player = um perfil excluído

challenge-direct = { $to }, { $from } te desafiou para um jogo da velha!
challenge-open = { $from } quer jogar jogo da velha. Qualquer pessoa pode entrar!
challenge-first = { $player } começa.
challenge-first-joiner = Quem entrar começa.
challenge-first-random = Um cara ou coroa decide quem começa.
challenge-expires = O desafio expira { $deadline }.
terms-clock = { $time } por jogada
terms-rated = Vale pontos
terms-unrated = Não vale pontos
terms-no-reminders = Não sou membro aqui, então não posso enviar um lembrete antes de o tempo acabar. `/ttt games` mostra de quem é a vez.
challenge-declined = O desafio de { $from } foi recusado.
challenge-withdrawn = { $from } retirou o desafio.
challenge-replaced = { $from } trocou este desafio por um novo.
challenge-busy = { $from } começou outra partida, então este desafio foi encerrado.
challenge-expired = O desafio de { $from } expirou. Crie outro com `/ttt start`.

versus = { $x } contra { $o }
last-move = Última jogada: { $mark } { $cell }
to-move = Vez de { $player }
time-runs-out = O tempo acaba { $deadline }.
how-to-resign = Para desistir, use `/ttt resign`.
how-to-undo = `/ttt undo` e `/ttt hint` também funcionam.
quick-comes-first = Enquanto você tiver uma partida rápida aqui, os comandos vão para ela.
hint = Eu jogaria { $cell }.
assisted = Com jogada desfeita ou dica, esta partida não entra em nenhuma estatística.
tried-out = Esta partida começou em uma posição de uma análise, então não entra em nenhuma estatística.
thinking = { $player } está pensando…
reminder = { $player }, é a sua vez. O tempo acaba { $deadline }.
fading = Prestes a sumir: { $marks }
board-in-play = Tabuleiro em jogo: { $board }
free-choice = Escolha livre: selecione um tabuleiro e depois uma casa nele.
series = Série: { $x } · { $o } · { $draws ->
        [0] { $draws } empates
        [one] { $draws } empate
       *[other] { $draws } empates
    }
rematch-offered = { $player } quer uma revanche.
rematch-offered-in = { $player } quer uma revanche no modo { $mode }.
rematch-started = A revanche está logo abaixo.
private-game = Esta partida é privada e não tem relógio. Se ela sumir, `/ttt board` a traz de volta.
how-to-refresh = Nada acontece? Aperte 🔄.
how-to-refresh-typed = Nada acontece? Use `/ttt board`.
how-to-accept = Para aceitar, use `/ttt draw`.
own-offer-stands = Você propôs um empate.

offer-draw-open = { $to }, { $from } propõe um empate.
offer-draw-accepted = { $to } aceitou o empate proposto por { $from }.
offer-draw-declined = { $to } recusou o empate proposto por { $from }.
offer-draw-lapsed = A proposta de empate de { $from } expirou.
offer-undo-open = { $to }, { $from } pede para desfazer a última jogada que fez, e a sua resposta, se você já jogou.
offer-undo-accepted = { $to } deixou { $from } desfazer uma jogada.
offer-undo-declined = { $to } não deixou { $from } desfazer uma jogada.
offer-undo-lapsed = O pedido de { $from } para desfazer uma jogada expirou.
offer-draw-note = A proposta vale até { $to } jogar. O relógio continua correndo.
offer-undo-note = O pedido expira na próxima jogada. O relógio continua correndo.

ping-began = { $player }, { $opponent } aceitou seu desafio, e a partida no modo { $mode } começou.
ping-ended = { $player }, sua partida contra { $opponent } no modo { $mode } terminou.

won-three = venceu com três em linha!
won-four = venceu com quatro em linha!
won-boards = venceu com três tabuleiros em linha!
won-misere = venceu: { $loser } fez três em linha.
won-shape = venceu ao completar uma figura!
won-by-losing-shape = venceu: { $loser } completou uma figura que faz perder.
won-resign = venceu: { $loser } desistiu.
won-timeout = venceu: { $loser } ficou sem tempo.
draw-full = Deu velha: não há mais jogadas.
draw-repetition = Empate: a mesma posição apareceu três vezes.
draw-limit = Empate: foram feitas 100 jogadas.
draw-dead = Empate: ninguém mais consegue formar uma linha.
draw-dead-custom = Empate: ninguém mais consegue completar uma figura.
draw-timeout = Empate: { $player } ficou sem tempo, mas o outro lado já não podia vencer.
draw-agreed = Empate de comum acordo.
ended-aborted = A partida foi cancelada antes de os dois lados jogarem. Ela não conta.
ended-abandoned = A partida foi cancelada: o tempo acabou antes de os dois lados jogarem.
ended-idle = A partida foi cancelada após sete dias sem jogadas. Ela não conta.
ended-undelivered = A partida foi cancelada: não foi possível mostrar o tabuleiro. Ela não conta.
ended-stopped = A partida foi interrompida porque a arena foi encerrada. A partida não conta.
ended-superseded = Você saiu desta partida para tentar outra posição.
unrated-forfeit = Não vale pontos no ranking: terminou antes de os dois lados jogarem.
unrated-computer = Partidas contra o computador não valem pontos.
unrated-custom = Partidas personalizadas não valem pontos.
unrated-friendly = Não vale pontos: foi uma partida amistosa.
unrated-excluded = A pontuação geral não muda: este servidor excluiu uma das duas pessoas da pontuação.
unrated-outside-server = Partidas fora de servidores não valem pontos.
unrated-daily-limit = A pontuação geral não muda: entre as mesmas duas pessoas, só dez partidas por dia pontuam em cada modo.

button-accept = Aceitar
button-decline = Recusar
button-join = Entrar
button-cancel = Cancelar
button-computer = Contra o computador
button-resign = Desistir
button-undo = Desfazer
button-hint = Dica
button-draw = Propor empate
button-how = Como jogar
button-boards = Outro tabuleiro
button-rematch = Revanche
button-why = Por quê?
button-try-it = Experimentar
button-moves = Todas as jogadas
button-patterns = Padrões
button-other-patterns = Outros padrões
button-back = Voltar
button-keep-playing = Continuar jogando
button-forget = Excluir meus dados
button-new-season = Começar a nova temporada
button-play = Jogar
button-next-game = Próxima partida
button-leave = Sair da fila
button-withdraw = Cancelar inscrição
button-own-place = Minha posição
button-end = Encerrar
button-end-arena = Encerrar a arena
button-try-again = Tentar de novo
button-share = Compartilhar
button-practise = Treinar
button-next-puzzle = Próximo problema
button-daily = Jogar o problema de hoje

menu-mode = Mudar o modo
menu-clock = Mudar o tempo por jogada
menu-computer = Contra o computador, no nível…
menu-rematch = Revanche em outro modo
menu-level = Revanche em outro nível
go-to-move = Ir para uma jogada de { $first } a { $last }
menu-ranking = Ver outro modo

ask-resign = Desistir? O outro lado vai vencer esta partida.
ask-abort = Sair desta partida? Ela mal começou, então será cancelada sem resultado.
ask-forget = Excluir tudo o que está salvo sobre você, em todos os servidores? Seus resultados e pontuações serão perdidos para sempre, e qualquer partida sua em andamento termina como se você tivesse desistido.
forget-note = A sua sequência de problemas também se perde. Se um servidor excluiu você da pontuação, isso continua valendo.
ask-new-season = Encerrar a temporada { $season }? Vou anunciar aqui quem se destacou, e todas as pontuações recomeçam. As classificações dela e os totais de todos ficam. Não dá para desfazer.
ask-end-arena = Encerrar a arena agora? Ninguém mais será pareado. As partidas em andamento vão até o fim e contam.
ask-stop-arena = Encerrar a arena sem esperar as últimas partidas? Elas serão interrompidas e não vão contar.
ask-which-move = Em qual partida você quer jogar { $cell }?
ask-which-board = Qual tabuleiro você quer ver?
ask-which-draw = Em qual partida você quer propor um empate?
ask-which-undo = Em qual partida você quer desfazer sua jogada?
ask-which-hint = Em qual partida você quer uma dica?
ask-which-resign = De qual você quer desistir?
which-just-ended = Outra partida sua aqui acabou de terminar, então ainda não fiz nada.
which-private = privada
which-challenge = seu desafio
which-more = Suas outras partidas estão em `/ttt games`.
done-resigned = Você saiu da partida.
done-withdrawn = Seu desafio foi retirado.
done-computer-plays-on = Recuso o empate: acho que estou melhor. É a sua vez.
done-forgotten = Pronto. Nada do que está salvo menciona você, a não ser uma eventual exclusão da pontuação de um servidor.
done-excluded = { $player } está fora das classificações e das arenas deste servidor, e suas partidas não valem pontos. `/ttt-admin include` desfaz isso.
done-included = { $player } participa das pontuações, classificações e arenas deste servidor.
done-new-season = A temporada { $season } começou.
done-arena-ended = Ninguém mais será pareado. O pódio vem depois da última partida.
done-arena-stopped = As últimas partidas foram interrompidas. O pódio vem a seguir.
done-nothing = Nada foi alterado.
done-elsewhere = Feito. O tabuleiro mostra como está o jogo.

why-grid = O juiz lê o tabuleiro linha por linha, como uma única sequência de caracteres:
why-large-grid = O juiz lê o tabuleiro como uma única sequência, mostrada aqui linha por linha:
why-big-board = O juiz lê o tabuleiro grande como uma única sequência, com um caractere para cada tabuleiro pequeno:
why-small-board = O juiz lê o tabuleiro da última jogada ({ $board }) linha por linha, como uma única sequência de caracteres:
why-matched = Este padrão bateu:
why-explained = `([^.])` captura { $mark } (posição: { $first }). Cada `\1` exige essa mesma marca, e a encontra (posições: { $rest }).
why-dots = Cada um dos outros `.` pula uma posição.
why-counts = Cada um dos outros `.` pula uma posição, ou quantas indicar o número depois dele.
why-also = { $pattern } também bateu: { $cells }.
why-no-match = { $count ->
        [one] Com { $count } padrão testado, nada bateu, então não há linha.
       *[other] Nenhum dos { $count } padrões bateu, então não há linha.
    }
why-patterns = { $count ->
        [one] Este é o único padrão do juiz. Ele o testa depois de uma jogada em uma das suas casas.
       *[other] Estes são os { $count } padrões do juiz, um para cada linha ou figura. Depois de uma jogada, ele testa os que passam por aquela casa.
    }
why-patterns-lose = Quem completa um dos padrões acima perde.
why-patterns-page = Página { $number } de { $total }
why-start = Antes da primeira jogada
why-move = Jogada { $number } de { $total }
why-flags = `?` indica um erro comprovado, e `?!`, uma jogada que o computador acha duvidosa.
why-key-moves = As jogadas que pesaram, a começar pela pior
why-key-move = Jogada { $number }:
why-decided = Isso decidiu a partida.
why-flawless = Nenhum dos lados errou.
why-none-found = O computador não achou nenhum erro claro, mas não conseguiu provar que não houve nenhum.
why-opening = Abrir em { $cell } dá vitória forçada a { $mark }: contra um jogo perfeito, não há defesa.

why-wins = Esta jogada vence.
why-kept-win = Esta jogada mantém a vitória.
why-kept-draw = Esta jogada mantém o empate.
why-kept-loss = Contra o melhor jogo, a partida já estava perdida.
why-mistake = { $played } foi um erro.
why-missed-win = { $played } deixou passar uma vitória em { $count }, com { $better }.
why-threw-win = { $played } jogou fora a vitória. Com { $better }, teria vencido.
why-threw-draw = { $played } deixou uma posição perdida. Com { $better }, teria segurado o empate.
why-lost-at-once = { $played } perdeu na hora. { $better } teria evitado isso.
why-missed-block = { $played } deixou de bloquear em { $better }.
why-allowed-fork = { $played } permitiu uma ameaça dupla em { $cell }. { $better } teria evitado isso.
why-allowed-win = { $played } deu a { $mark } uma vitória em { $count }. { $better } teria evitado isso.
why-opinion-fine = Opinião do computador: uma jogada razoável.
why-opinion-better = { $played } parece pior que { $better }, na opinião do computador.
why-win-to-draw = Isso transformou uma vitória em empate.
why-win-to-loss = Isso transformou uma vitória em derrota.
why-draw-to-loss = Isso transformou um empate em derrota.
why-wins-in = A partir daqui, { $mark } vence em { $count }.
why-wins-by-force = A partir daqui, { $mark } tem vitória forçada.

stats-server = { $player } neste servidor
stats-direct = { $player } fora de servidores
stats-none = Nenhuma partida concluída ainda. Comece uma com `/ttt start`.
stats-people = Contra pessoas
stats-computer = Contra o computador
stats-rating = pontuação { $rating }
stats-streak = Vitórias seguidas: { $streak } agora, recorde de { $best }
stats-head-to-head = Contra { $rival }
stats-arenas = Arenas vencidas: { $count }
tally-short = { $wins }V { $losses }D { $draws }E
provisional = ≈ indica uma pontuação provisória, que se estabiliza com mais partidas.
provisional-rank = Até lá, ela fica atrás das consolidadas.
leaderboard-title = Ranking
leaderboard-empty = Ninguém tem pontuação neste modo ainda. Termine uma partida contra outra pessoa para estrear o ranking: { $command }
leaderboard-own = { $player }, você está na posição { $rank }, com pontuação { $rating }.
leaderboard-unranked = { $player }, você ainda não tem pontuação neste modo.
season = Temporada { $season }
season-empty = Ninguém teve pontuação neste modo nessa temporada.
season-over = A temporada { $season } terminou!
season-begins = A temporada { $season } começa agora, com novas pontuações. As antigas ficam em { $command }.

games-none = Você não tem partidas em andamento. Comece uma com `/ttt start`.
games-own-turn = Sua vez
games-to-answer = Esperando sua resposta
games-challenge = desafio
games-rematch = proposta de revanche
games-offer-draw = proposta de empate
games-offer-undo = pedido para desfazer
games-their-turn = Vez do outro lado
games-finished = Suas últimas partidas
games-won = Vitória
games-lost = Derrota
games-drawn = Empate
games-assisted = com ajuda

arena = Arena
arena-starts = começa { $time }
arena-ends = termina { $time }
arena-last-games = as últimas partidas estão terminando
arena-finished = classificação final
arena-how = Aperte **Jogar** para ganhar um adversário. Entre e saia quando quiser.
arena-how-to-sign-up = Aperte **Jogar** para se inscrever, e eu te marco quando começar.
arena-call = A arena começou! Aperte **Jogar** para ganhar um adversário.
arena-rules = Vitória vale 2 pontos e empate, 1. Tempo por jogada: { $time }.
arena-points = { $points } pts
arena-players = Participantes: { $count }
arena-signed-up = Inscrições: { $count }
arena-waiting = Na fila: { $count }
arena-featured = A partida do topo, com alguns segundos de atraso:
arena-over = A arena terminou!
arena-no-games = Nenhuma partida foi concluída, então não há pódio.
arena-tie-wins = { $ahead } fica à frente de { $behind } com os mesmos pontos: mais vitórias.
arena-tie-games = { $ahead } fica à frente de { $behind } com os mesmos pontos: menos partidas.
arena-tie-joined = { $ahead } fica à frente de { $behind } com os mesmos pontos: entrou antes.
arena-queued = Você está na fila. Fique aqui: seu tabuleiro vai aparecer nesta mensagem, sem te marcar.
arena-will-call = Você se inscreveu. Vou te marcar quando começar.
arena-not-queued = Você não está na fila.
arena-place = Posição { $rank } de { $count }
arena-no-place = Você não tem resultado nesta arena.
arena-standings = Classificação:

puzzle-win-in = Vitória em { $count }
puzzle-task = Você joga com { $mark }. { $count ->
        [one] Vença em { $count } jogada.
       *[other] Force a vitória em { $count } jogadas.
    }
puzzle-go-on = Certo até aqui. Jogadas restantes para { $mark }: { $count }
puzzle-vanishing = As marcas somem nesta ordem: { $marks }
puzzle-refuted = { $played } não: { $mark } responde { $answer }, e você não consegue forçar a vitória a tempo.
puzzle-refuted-loses = { $played } não: { $mark } responde { $answer } e vence.
puzzle-refuted-at-once = { $played } não: perde na hora.
puzzle-refuted-draws = { $played } não: termina a partida em empate.
puzzle-solution = A solução: { $moves }
puzzle-solved = Resolvido!
practice-title = Treino

daily-title = Problema do dia
daily-try = Tentativa { $number } de { $total }
daily-wrong = { $played } não: não força a vitória a tempo. Você verá o motivo no final.
daily-failed = Foi a sua última tentativa. Aqui está o problema de novo.
daily-streak = Sequência de problemas: { $streak } agora, recorde de { $best }
daily-next = O próximo problema do dia: { $time }
daily-shared-solved = { $player } resolveu na tentativa { $number } de { $total }.
daily-shared-failed = { $player } não resolveu em { $total } tentativas.
daily-shared-streak = Sequência de problemas: { $streak }
daily-invitation = Você tem três tentativas, e só você vê o seu tabuleiro.
daily-solvers = Resolveram neste servidor: { $count }
daily-more-solvers = E mais { $count }.
daily-streaks = Maiores sequências: { $players }

settings-title = Configurações deste servidor
settings-language = Idioma: { $value }
settings-turn = Tempo por jogada: { $value }
settings-marks = Marcas: { $x } e { $o }
settings-daily = Problema do dia: { $value }
settings-daily-gone = interrompido, porque { $channel } foi excluído ou não consigo mais vê-lo. Defina { $option } para retomar.
settings-hosts = Quem pode abrir uma arena: { $value }
settings-mode = Modo, quando nenhum é indicado: { $value }
settings-quiet = Menos mensagens: { $value }
settings-quiet-on = ligado. Partidas contra o computador, estatísticas e rankings são privados, desafios não usados são excluídos, e tabuleiros de partidas concluídas encolhem.
settings-quiet-off = desligado
hosts-anyone = Qualquer pessoa
hosts-staff = Equipe (Gerenciar servidor ou Gerenciar eventos)
settings-off = não é publicado
settings-auto = Automático
settings-default = { $value } (padrão)
settings-note = Um novo tempo vale para os próximos desafios e partidas, a menos que escolham um `clock`.
settings-marks-note = Se estas marcas não couberem em uma mensagem ou o Discord as recusar, o tabuleiro usa as marcas padrão.

days = { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
hours = { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
seconds = { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }

button-help-commands = Comandos
button-help-modes = Modos
button-help-cells = Casas
button-help-rules = Relógio e propostas
button-help-admins = Para admins
help-menu = Para desafiar alguém, você também pode tocar e segurar no nome ou clicar com o botão direito, depois Apps e { $command }.
help-cells = As colunas são letras e as linhas são números, então `a1` é o canto superior esquerdo. `B2`, `2b` e `2,3` (linha, depois coluna) também funcionam. No 3×3, valem ainda de `1` a `9` e palavras em inglês como `top left`. No modo Gravidade, basta a coluna: `d` ou `4`.
help-rule-details = No Sumiço, dá empate quando uma posição aparece três vezes, ou após 100 jogadas. No Supremo, se mandarem você para um tabuleiro vencido ou cheio, você pode jogar em qualquer um que esteja aberto.
help-own-rules = Ou crie seu próprio jogo, por exemplo `/ttt start rules:5x5 win 4 lose 3`. Digite um tamanho, depois `win` ou `lose` com uma ou mais figuras e, se quiser, `gravity` ou `wrap`.
help-own-shapes = Uma figura é um número de marcas em linha, como `4`, ou um desenho com `/` entre as linhas, como `XXX/.X.`. Um desenho do tabuleiro inteiro sem `/` indica exatamente aquelas casas. `wrap` liga as bordas opostas.
help-clock = `clock` define o tempo por jogada, de `30s` a `3d`. Quem fica sem tempo perde, a menos que o outro lado já não pudesse vencer.
help-rated = Partidas entre pessoas em um servidor valem pontos. Com `rated:false` é um amistoso, que permite desfazer jogadas.
help-several = Em um canal, você pode ter uma partida rápida, uma privada e, com cada oponente, uma lenta (uma hora ou mais por jogada). Os comandos vão para a rápida. Se não houver uma, pergunto de qual se trata, a menos que esteja claro.
help-offers = `/ttt draw` e `/ttt undo` perguntam ao outro lado. A proposta de empate vale até o outro lado jogar, e o pedido para desfazer, até a próxima jogada. Depois de uma recusa, jogue antes de pedir de novo.
help-computer = O computador aceita o empate, a menos que esteja melhor. Ele sempre permite desfazer ou pedir dica, mas aí a partida não entra em nenhuma estatística.
help-arena = Em uma arena, vitória vale 2 pontos e empate, 1. O desempate é por mais vitórias, depois por menos partidas.
help-daily = `/ttt daily` traz um problema novo à meia-noite UTC, com três tentativas. Resolva todo dia para manter a sequência. `/ttt puzzle` tem infinitos outros, para treinar.

refuse-unknown-command = Não conheço esse comando ou essa opção. Veja `/ttt help`.
refuse-misspelt = Não conheço essa palavra. Você quis dizer { $word }?
refuse-unknown-choice = { $option } deve ser um destes valores: { $choices }.
refuse-missing-option = Esse comando precisa de { $option }.
refuse-too-long = { $option } é longo demais. Use no máximo { $limit } caracteres.
refuse-unknown-button = Não conheço esse botão. Tente `/ttt board` ou `/ttt start`.
refuse-self = Você não pode se desafiar. Escolha outra pessoa, ou um `level` para jogar contra o computador.
refuse-bot = Outros bots não podem jogar. Escolha uma pessoa, ou um `level` para jogar contra mim.
refuse-level-with-person = `level` é para partidas contra o computador. Tire `level` ou `opponent`.
refuse-private-with-person = Só uma partida contra o computador pode ser privada. Tire `private` ou `opponent`.
refuse-private-with-clock = Uma partida privada não tem relógio. Tire `private` ou `clock`.
refuse-cannot-be-rated = Só partidas entre pessoas em um servidor podem valer pontos. Deixe `rated` de fora.
refuse-rated-with-rules = Partidas personalizadas não valem pontos. Tire `rated` ou `rules`.
refuse-mode-with-rules = Tanto `mode` quanto `rules` escolhem o jogo. Deixe uma das duas opções de fora.
refuse-rules-too-long = As regras, por extenso, podem ter até { $limit } caracteres. Exemplo: { $example }
refuse-rules-no-size = { $word } não é um tamanho de tabuleiro, que deve vir primeiro. Exemplo: { $example }
refuse-rules-board-size = { $word } deve ser de `3x3` a `5x5`, ou até `9x7` com `gravity`. Exemplo: { $example }
refuse-rules-unknown-word = { $word } não é uma figura, `win`, `lose`, `gravity` nem `wrap`. Exemplo: { $example }
refuse-rules-no-effect = Falta `win` ou `lose` antes de { $word }. Exemplo: { $example }
refuse-rules-no-shape = Falta uma figura depois de { $word }. Exemplo: { $example }
refuse-rules-no-goal = Depois de { $word }, coloque `win` ou `lose` e uma figura. Exemplo: { $example }
refuse-rules-shape-size = { $word } deve ter de 2 a 7 casas. Exemplo: { $example }
refuse-rules-does-not-fit = { $word } não cabe neste tabuleiro. Exemplo: { $example }
refuse-rules-pattern = { $word } não é um padrão do juiz para este tabuleiro. Exemplo: { $example }
refuse-rules-many-shapes = { $word } passa do limite de 8 figuras. Exemplo: { $example }
refuse-nobody-else = Ninguém mais vê esta conversa. Desafie a pessoa em um canal em comum, ou tire `opponent` para jogar contra mim.
refuse-nobody-would-see = Ninguém mais veria seu desafio, porque você não tem a permissão “Usar aplicativos externos” aqui. Peça à administração, ou escolha um `level` para jogar contra o computador.
refuse-not-your-challenge = Esse botão é para outra pessoa. Crie seu próprio desafio com `/ttt start`.
refuse-own-challenge = Este desafio é seu. Espere alguém aceitar.
refuse-not-your-terms = Só { $player } pode alterar este desafio. Peça a essa pessoa, ou crie o seu com `/ttt start`.
refuse-terms-changed = O desafio acabou de ser alterado, então nenhuma partida começou. Leia outra vez e, se concordar, aperte de novo.
refuse-challenge-closed = Esse desafio não está mais aberto. Crie outro com `/ttt start`.
refuse-already-playing = { $player } já está em uma partida rápida neste canal. Tente de novo depois dessa partida, use outro canal, ou escolha um `clock` de uma hora ou mais.
refuse-already-playing-slow = Já há uma partida lenta contra essa pessoa neste canal. Termine essa partida primeiro, use outro canal, ou escolha um `clock` de menos de uma hora.
refuse-already-playing-private = Você já tem uma partida privada neste canal. Termine-a primeiro. `/ttt board` a traz de volta, a menos que você tenha uma partida rápida aqui.
refuse-just-declined = { $player } recusou seu último desafio, então é preciso esperar dez minutos. Você poderá desafiar de novo { $time }.
refuse-too-many = { $player } atingiu o limite de partidas e desafios abertos ({ $limit }). Algum precisa terminar antes.
refuse-many-challenges = Você atingiu o limite de desafios não aceitos: { $limit } em dez minutos. Poderá criar outro { $time }.
refuse-many-games = Você atingiu o limite de partidas começadas aqui e não jogadas até o fim: { $limit } em dez minutos. Poderá começar outra { $time }.
refuse-many-boards = Você atingiu o limite de `/ttt board` e `/ttt undo` aqui: { $limit } em dez minutos. Poderá usar de novo { $time }. As jogadas funcionam normalmente.
refuse-many-offers = Você atingiu o limite de propostas aqui: { $limit } em dez minutos. Poderá fazer outra { $time }.
refuse-many-records = Você atingiu o limite de estatísticas e rankings: { $limit } em dez minutos. Poderá pedir de novo { $time }.
refuse-many-shares = Você atingiu o limite de resultados compartilhados: { $limit } em dez minutos. Poderá compartilhar de novo { $time }.
refuse-many-arenas = Você atingiu o limite de novas arenas: { $limit } em uma hora. Poderá abrir outra { $time }.
refuse-read-only = Você não pode enviar mensagens neste canal, então não posso publicar aqui por você. Use um canal em que você possa escrever.
refuse-shared-here = Você já compartilhou este resultado aqui. Para compartilhar em outro canal, use `/ttt daily` lá.
refuse-no-game = Você não tem nenhuma partida neste canal. Comece uma com `/ttt start`, ou encontre as suas com `/ttt games`.
refuse-not-your-game = Você não está nesta partida. Comece a sua com `/ttt start`.
refuse-not-your-turn = Não é a sua vez. Espere o outro lado jogar.
refuse-game-over = Essa partida já acabou. Comece outra com `/ttt start`.
refuse-game-gone = Essa partida não está mais salva. Comece outra com `/ttt start`.
refuse-unreadable-cell = Não reconheci essa casa. Digite uma letra e um número, de `a1` a { $last }.
refuse-off-board = Essa casa fica fora do tabuleiro. Escolha uma de `a1` a { $last }.
refuse-taken = A casa { $cell } está ocupada. Escolha uma vazia.
refuse-wrong-board = Outro tabuleiro está em jogo. Escolha uma casa de { $first } a { $last }.
refuse-closed-board = Esse tabuleiro já foi vencido. Escolha uma casa em um que esteja aberto.
refuse-unreadable-column = Não reconheci essa coluna. Digite uma letra de `a` a { $letter }, ou um número de `1` a { $number }.
refuse-column-full = A coluna { $column } está cheia. Escolha outra.
refuse-lands-elsewhere = Nessa coluna, a marca cairia em { $cell }. Jogue nessa casa ou em outra coluna.
refuse-position-changed = A partida mudou nesse meio-tempo. Veja o tabuleiro e tente de novo.
refuse-early-draw = Só dá para propor empate depois que os dois lados jogarem. Até lá, `/ttt resign` encerra a partida sem resultado.
refuse-offer-stands = Já há uma proposta sem resposta nesta partida. Tente de novo quando ela for respondida ou expirar.
refuse-offer-declined = Sua última proposta foi recusada. Faça uma jogada antes de propor de novo.
refuse-own-offer = Essa proposta é sua. Espere a resposta do outro lado.
refuse-offer-hidden = O outro lado não veria sua proposta, porque você não tem aqui a permissão Usar aplicativos externos. Peça a um admin.
refuse-nothing-to-undo = Você não tem jogada para desfazer. Faça uma primeiro.
refuse-undo-rated = Em partida que vale pontos, as jogadas não voltam. Para poder desfazer, use `/ttt start rated:false`.
refuse-undo-arena = Em uma arena, as jogadas não voltam. Para poder desfazer, use `/ttt start rated:false`.
refuse-hint = Dicas só existem contra o computador. Depois desta partida, 🔍 mostra as melhores jogadas.
refuse-rematch-started = A revanche já começou. `/ttt board` mostra a partida enquanto ela durar.
refuse-opponent-forgotten = Os dados da outra pessoa foram excluídos, então não há revanche. Use `/ttt start`.
refuse-cannot-post = Uma arena precisa de um canal de um servidor em que eu seja membro e possa ver e enviar mensagens. Peça a um admin, ou tente outro canal.
refuse-out-of-range = { $option } deve ser de 1 a { $limit }.
refuse-arena-running = Este canal já tem uma arena. Participe dela, ou use outro canal.
refuse-arena-over = Essa arena terminou. Depois da última partida, `/ttt arena` abre outra.
refuse-arena-full = Esta arena está cheia ({ $limit } pessoas). Abra outra em um canal diferente com `/ttt arena`.
refuse-excluded = Este servidor excluiu você das arenas. Fale com um admin.
refuse-finish-first = Termine primeiro a sua partida rápida neste canal e aperte de novo.
refuse-not-your-arena = Só quem abriu a arena, ou quem pode Gerenciar servidor ou Gerenciar eventos, pode encerrá-la. Para parar de jogar, basta ficar fora da fila.
refuse-last-games = Ninguém mais está sendo pareado. Só quem tem a permissão Gerenciar servidor ou Gerenciar eventos pode interromper as últimas partidas.
refuse-staff-host = Neste servidor, só pessoas com a permissão Gerenciar servidor ou Gerenciar eventos podem abrir uma arena. Peça a uma delas.
refuse-puzzle-closed = Esse problema não está mais aberto. O de hoje está em `/ttt daily`.
refuse-practice-closed = Esse problema não está mais salvo. Há um novo em `/ttt puzzle`.
refuse-no-such-puzzle = No modo { $mode }, um problema é no máximo uma vitória em { $limit }. Escolha um `win_in` menor, ou outro `mode`.
refuse-puzzle-has-keys = Esse comando é para partidas. Para jogar no seu problema, aperte um botão abaixo do tabuleiro dele. Se ele sumiu, use { $command }. Para encontrar uma partida, use `/ttt games`.
refuse-result-hidden = Ninguém mais veria o seu resultado, porque aqui você não tem a permissão Usar aplicativos externos. Compartilhe em outro lugar com `/ttt daily`.
refuse-cannot-post-there = Não consegui publicar nesse canal, então nada foi alterado. Dê-me Ver canal e Enviar mensagens lá, ou escolha outro, e tente de novo.
refuse-post-unconfirmed = O Discord não confirmou a minha publicação nesse canal, então nada foi alterado. Ela ainda pode aparecer. Tente de novo em instantes.
refuse-daily-on-and-off = `daily_channel` liga a publicação diária e `daily_off` a desliga. Deixe uma das duas de fora.
refuse-bot-stats = Bots não têm estatísticas. Escolha uma pessoa.
refuse-no-such-season = Este servidor está na temporada { $season }. Escolha essa ou uma anterior, a partir de 1.
refuse-season-over = Essa temporada já terminou. Para encerrar a atual, use `/ttt-admin new-season`.
refuse-server-only = Isso só funciona em um servidor. `/ttt stats` funciona aqui também.
refuse-manage-server = Isso exige a permissão “Gerenciar servidor”. Fale com a administração.
refuse-turn-seconds = `turn_seconds` deve ser de 1 a 604800 (sete dias), ou 0 para usar o padrão.
refuse-not-an-emoji = { $option } deve ser um único emoji, comum ou deste servidor, ou então `default`.
refuse-reserved-emoji = Os tabuleiros já usam esse emoji para outra coisa. Escolha outro para { $option }.
refuse-same-marks = Os dois lados ficariam com a mesma marca. Escolha duas diferentes.
refuse-unavailable = Não consigo acessar meu banco de dados agora, então essa jogada ou ação não foi feita. Nada se perdeu: tente de novo daqui a pouco.
refuse-unconfirmed = Meu banco de dados acabou de falhar, então não sei se essa jogada ou ação foi salva. Se foi, o tabuleiro vai mostrar em breve; se não, tente de novo.
refuse-forget-unfinished = Suas partidas e desafios em aberto foram encerrados, mas meu banco de dados falhou antes de excluir seus dados. Use `/ttt forget` de novo daqui a pouco.
refuse-forget-unconfirmed = Meu banco de dados falhou no meio do caminho. Algumas das suas partidas podem ter terminado, e seus dados podem continuar salvos. Use `/ttt forget` de novo daqui a pouco.
refuse-internal = Algo deu errado do meu lado. Tente de novo, ou veja como está sua partida com `/ttt board`.

describe-ttt = Jogue o jogo da velha
describe-start = Desafie alguém ou jogue contra o computador
describe-start-opponent = Quem desafiar. Deixe em branco para qualquer pessoa poder entrar
describe-start-mode = As regras da partida
describe-start-level = Jogue contra o computador, neste nível
describe-start-first = Quem começa
describe-start-clock = O tempo por jogada. Se não escolher, vale o do servidor
describe-start-rated = Se a partida vale pontos. Escolha False para um amistoso
describe-start-private = Escolha True para jogar contra o computador sem que ninguém mais veja
describe-start-rules = Seu próprio jogo no lugar de um modo, por exemplo 5x5 win 4 lose 3
describe-move = Jogue uma casa pelo nome
describe-move-cell = A casa, por exemplo b2. No modo Gravidade, uma coluna, por exemplo d
describe-board = Poste seu tabuleiro de novo
describe-draw = Proponha um empate
describe-undo = Desfaça sua última jogada
describe-hint = Peça uma dica ao computador
describe-resign = Desista da partida ou retire seu desafio
describe-games = Encontre suas partidas
describe-arena = Faça um torneio aqui
describe-arena-mode = As regras do jogo
describe-arena-minutes = Quanto tempo dura. Se não escolher, 15
describe-arena-clock = Tempo por jogada. Se não escolher, 30 segundos (1 minuto no Supremo)
describe-arena-starts-in = Minutos até começar. Até lá, dá para se inscrever
describe-arena-rules = Seu próprio jogo no lugar de um modo, por exemplo 5x5 win 4 lose 3
describe-daily = Resolver o problema de hoje
describe-puzzle = Treinar com problemas, quantos você quiser
describe-puzzle-mode = As regras dos problemas
describe-puzzle-win-in = Quantas jogadas a vitória leva. Se não escolher, os problemas acompanham o seu desempenho
describe-stats = Veja resultados e pontuação
describe-stats-player = De quem mostrar as estatísticas
describe-leaderboard = Veja os melhores
describe-leaderboard-mode = O modo do ranking
describe-leaderboard-season = A temporada. Se não escolher, a atual
describe-forget = Apague seus dados
describe-help = Entenda os comandos, as casas e os modos
describe-settings = Veja ou altere as configurações do jogo da velha neste servidor
describe-settings-language = O idioma que o bot fala aqui
describe-settings-turn-seconds = Segundos por jogada, ou 0 para usar o padrão
describe-settings-x-mark = Um emoji para quem começa, ou a palavra default
describe-settings-o-mark = Um emoji para quem joga em segundo, ou a palavra default
describe-settings-daily-channel = Publicar o problema neste canal todo dia, a partir de agora
describe-settings-daily-off = Escolha True para parar de publicar o problema
describe-settings-arena-hosts = Quem pode abrir uma arena
describe-settings-default-mode = O modo a usar quando nenhum é indicado
describe-settings-quiet = Escolha True para deixar partidas solo, estatísticas e rankings privados, e o canal organizado
describe-admin = Cuide das classificações de jogo da velha deste servidor
describe-exclude = Tire alguém das classificações e das arenas
describe-exclude-player = Quem excluir
describe-include = Desfaça uma exclusão
describe-include-player = Quem incluir de novo
describe-new-season = Encerre esta temporada e recomece as pontuações
command-challenge-user = Jogar jogo da velha

terminal-welcome = Digite `start` para duas pessoas, ou `start hard` para jogar contra o computador. Depois digite uma casa, como `b2`, ou uma palavra entre [colchetes]. `daily` abre o problema do dia, e `puzzle`, um de treino. `help` lista os comandos e suas opções, e `quit` sai.
terminal-player = Participante { $number }
terminal-computer = Computador
terminal-options = Opções, como em `/ttt start mode:big level:hard`
terminal-deadline = em { $time }
