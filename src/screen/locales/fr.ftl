# Model-written translation of en-US.ftl. Corrections are welcome.

language-name = Français

mode-classic = Classique
mode-misere = Misère
mode-vanish = Éphémère
mode-big = Grand
mode-ultimate = Ultime
mode-gravity = Gravité
mode-custom = Personnalisé
mode-squava = Squava
mode-torus = Tore
mode-mini = Mini-gravité
mode-wide = Maxi-gravité
mode-squares = Carrés

summary-classic = Classique : 3×3, qui aligne trois symboles gagne
summary-misere = Misère : 3×3, qui aligne trois symboles perd
summary-vanish = Éphémère : 3×3, ton plus ancien symbole disparaît
summary-big = Grand : 5×5, qui aligne quatre symboles gagne
summary-ultimate = Ultime : neuf grilles en une
summary-gravity = Gravité : les symboles tombent, qui en aligne quatre gagne
summary-squava = Squava : qui aligne quatre symboles gagne, qui en aligne trois perd
summary-torus = Tore : quatre symboles à aligner en 4×4, où les bords se rejoignent
summary-mini = Mini-gravité : cinq colonnes, qui aligne quatre symboles gagne
summary-wide = Maxi-gravité : neuf colonnes, qui aligne quatre symboles gagne
summary-squares = Carrés : qui forme un carré de quatre symboles gagne

rule-classic = Aligne trois symboles pour gagner.
rule-misere = Qui aligne trois symboles perd.
rule-vanish = Aligne trois symboles pour gagner, mais ton quatrième efface le plus ancien.
rule-big = Aligne quatre symboles pour gagner.
rule-ultimate = Gagne trois grilles alignées. La case que tu joues désigne la grille de ton adversaire.
rule-gravity = Chaque bouton fait tomber ton symbole dans la colonne qui porte sa lettre. Aligne quatre symboles pour gagner.

how-classic = À tour de rôle, chaque camp marque une case vide. Un alignement peut être horizontal, vertical ou diagonal.
how-misere = À tour de rôle, chaque camp marque une case vide. Essaie de ne laisser aucune case sûre à ton adversaire. Un alignement peut être horizontal, vertical ou diagonal.
how-vanish = Tu n'as jamais plus de trois symboles. Le prochain à disparaître est indiqué par 💨 sur les boutons, et il s'efface avant qu'un alignement ne compte. La partie est nulle si une position se présente trois fois, ou après 100 coups.
how-big = À tour de rôle, chaque camp marque une case vide. Un alignement peut être horizontal, vertical ou diagonal.
how-ultimate = Aligne trois symboles pour gagner une petite grille. Si tu joues la case en haut à gauche de n'importe quelle grille, ton adversaire doit jouer dans la grille en haut à gauche, alors encadrée de 🟨. Si elle est gagnée ou pleine, ton adversaire peut choisir n'importe quelle grille ouverte.
how-gravity = Un symbole tombe dans la case vide la plus basse de sa colonne. Les boutons `a` à `d` sont les quatre colonnes de gauche, et `e` à `g` les trois de droite. Un alignement peut être horizontal, vertical ou diagonal.
how-custom = À tour de rôle, chaque camp place un symbole. La première figure complétée décide de la partie. Si aucun camp ne peut plus en compléter, la partie est nulle.
how-to-move = Appuie sur un bouton sous la grille, ou utilise `/ttt move`.

shape-row-win = Qui aligne { $count } symboles gagne, dans n'importe quelle direction.
shape-row-lose = Qui aligne { $count } symboles perd, dans n'importe quelle direction.
shape-picture-win = { $count ->
    [1] Pour gagner, forme ceci n'importe où, même tourné ou en miroir :
   *[other] Pour gagner, forme l'une de ces figures n'importe où, même tournée ou en miroir :
}
shape-picture-lose = { $count ->
    [1] Tu perds si tu formes ceci n'importe où, même tourné ou en miroir :
   *[other] Tu perds si tu formes l'une de ces figures n'importe où, même tournée ou en miroir :
}
shape-exact-win = { $count ->
    [1] Pour gagner, occupe précisément ces cases :
   *[other] Pour gagner, occupe toutes les cases de l'un de ces dessins :
}
shape-exact-lose = { $count ->
    [1] Tu perds si tu occupes précisément ces cases :
   *[other] Tu perds si tu occupes toutes les cases de l'un de ces dessins :
}
shape-both = Un coup qui fait les deux à la fois gagne.
shape-gravity = Les symboles tombent dans leur colonne.
shape-wrap = Les bords opposés se rejoignent.
shape-wrap-sides = Les bords gauche et droit se rejoignent.
best-play-x = { $x }, qui commence, a un gain forcé.
best-play-o = { $o }, qui joue en second, a un gain forcé.
best-play-draw = Un jeu équitable : sans erreur, la partie est nulle.

level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert

first-random = Au hasard
first-me = Moi
first-opponent = Mon adversaire

board-a1 = haut gauche
board-b1 = haut
board-c1 = haut droite
board-a2 = gauche
board-b2 = centre
board-c2 = droite
board-a3 = bas gauche
board-b3 = bas
board-c3 = bas droite

forgotten-player = un profil supprimé

challenge-direct = { $to }, { $from } te défie au morpion !
challenge-open = { $from } veut jouer au morpion. Tout le monde peut relever le défi !
challenge-first = { $player } commence.
challenge-first-joiner = La personne qui relève le défi commence.
challenge-first-random = On tire à pile ou face pour savoir qui commence.
challenge-expires = Le défi expire { $deadline }.
terms-clock = { $time } par coup
terms-rated = Partie cotée
terms-unrated = Partie non cotée
terms-no-reminders = Je ne suis pas membre ici et ne peux donc pas envoyer de rappel avant la fin du temps. `/ttt games` indique à qui de jouer.
challenge-declined = Le défi de { $from } a été refusé.
challenge-withdrawn = { $from } a retiré son défi.
challenge-replaced = { $from } a remplacé ce défi par un nouveau.
challenge-busy = { $from } a commencé une autre partie, ce défi est donc clos.
challenge-expired = Le défi de { $from } a expiré. Lances-en un autre avec `/ttt start`.

versus = { $x } contre { $o }
last-move = Dernier coup : { $mark } { $cell }
to-move = À { $player } de jouer
time-runs-out = Le temps expire { $deadline }.
how-to-resign = Pour abandonner, utilise `/ttt resign`.
how-to-undo = `/ttt undo` et `/ttt hint` marchent aussi.
quick-comes-first = Tant que tu as une partie rapide ici, les commandes s'appliquent à celle-là.
hint = Je jouerais { $cell }.
assisted = Avec un coup repris ou un indice, cette partie ne compte dans aucune statistique.
tried-out = Cette partie a débuté sur une position tirée d'une analyse : elle ne compte dans aucune statistique.
thinking = { $player } réfléchit…
reminder = { $player }, à toi de jouer. Le temps expire { $deadline }.
fading = Sur le point de disparaître : { $marks }
board-in-play = Grille en jeu : { $board }
free-choice = Choix libre : choisis une grille, puis une de ses cases.
series = Série : { $x } · { $o } · { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }
rematch-offered = { $player } propose une revanche.
rematch-offered-in = { $player } propose une revanche en mode { $mode }.
rematch-started = La revanche se joue plus bas.
private-game = Cette partie est privée et sans pendule. Si elle disparaît, `/ttt board` la réaffiche.
how-to-refresh = Rien ne se passe ? Appuie sur 🔄.
how-to-refresh-typed = Rien ne se passe ? Utilise `/ttt board`.
how-to-accept = Pour accepter, utilise `/ttt draw`.
own-offer-stands = Tu as proposé le match nul.

offer-draw-open = { $to }, { $from } propose le match nul.
offer-draw-accepted = { $to } a accepté le match nul proposé par { $from }.
offer-draw-declined = { $to } a refusé le match nul proposé par { $from }.
offer-draw-lapsed = La proposition de match nul de { $from } a expiré.
offer-undo-open = { $to }, { $from } demande à reprendre son dernier coup, ainsi que ta réponse si tu l'as déjà jouée.
offer-undo-accepted = { $to } a laissé { $from } reprendre un coup.
offer-undo-declined = { $to } a refusé que { $from } reprenne un coup.
offer-undo-lapsed = La demande de reprise de { $from } a expiré.
offer-draw-note = La proposition tient jusqu'à ce que { $to } joue. La pendule continue de tourner.
offer-undo-note = La demande expire au prochain coup. La pendule continue de tourner.

ping-began = { $player }, { $opponent } a relevé ton défi, et la partie en mode { $mode } a commencé.
ping-ended = { $player }, ta partie en mode { $mode } contre { $opponent } est terminée.

won-three = gagne avec trois symboles alignés !
won-four = gagne avec quatre symboles alignés !
won-boards = gagne avec trois grilles alignées !
won-misere = gagne : { $loser } a aligné trois symboles.
won-shape = gagne en complétant une figure !
won-by-losing-shape = gagne : { $loser } a complété une figure perdante.
won-resign = gagne : { $loser } a abandonné.
won-timeout = gagne : { $loser } n'a pas joué à temps.
draw-full = Match nul : il ne reste aucun coup à jouer.
draw-repetition = Match nul : la même position s'est présentée trois fois.
draw-limit = Match nul : 100 coups ont été joués.
draw-dead = Match nul : plus aucun alignement n'est possible.
draw-dead-custom = Match nul : plus aucune figure ne peut être complétée.
draw-timeout = Match nul : { $player } n'a pas joué à temps, mais l'autre camp ne pouvait plus gagner.
draw-agreed = Match nul d'un commun accord.
ended-aborted = La partie a été annulée avant que les deux camps aient joué. Elle ne compte pas.
ended-abandoned = La partie a été annulée : le temps a expiré avant que les deux camps aient joué.
ended-idle = La partie a été annulée après sept jours sans aucun coup. Elle ne compte pas.
ended-undelivered = La partie a été annulée : sa grille n'a pas pu être affichée. Elle ne compte pas.
ended-stopped = La partie a été arrêtée, car il a été mis fin à son arène. Elle ne compte pas.
ended-superseded = Tu as quitté cette partie pour essayer une autre position.
unrated-forfeit = Cote inchangée : la partie a pris fin avant que les deux camps aient joué.
unrated-computer = Les parties contre l'ordinateur ne comptent pas pour la cote.
unrated-custom = Les parties personnalisées ne comptent pas pour la cote.
unrated-friendly = Cote inchangée : c'était une partie amicale.
unrated-excluded = Cote inchangée : ce serveur a exclu l'une des deux personnes de son classement.
unrated-outside-server = Les parties hors d'un serveur ne comptent pas pour la cote.
unrated-daily-limit = Cote inchangée : entre deux mêmes personnes, seules dix parties comptent par jour et par mode.

button-accept = Accepter
button-decline = Refuser
button-join = Rejoindre
button-cancel = Annuler
button-computer = Affronter l'ordinateur
button-resign = Abandonner
button-undo = Reprendre
button-hint = Indice
button-draw = Proposer nul
button-how = Comment jouer
button-boards = Autre grille
button-rematch = Revanche
button-why = Pourquoi ?
button-try-it = Essayer
button-moves = Tous les coups
button-patterns = Motifs
button-other-patterns = Autres motifs
button-back = Retour
button-keep-playing = Continuer à jouer
button-forget = Supprimer mes données
button-new-season = Lancer la nouvelle saison
button-play = Jouer
button-next-game = Partie suivante
button-leave = Quitter la file
button-withdraw = Se désinscrire
button-own-place = Ma place
button-end = Terminer
button-end-arena = Terminer l'arène
button-try-again = Réessayer
button-share = Partager
button-practise = S'entraîner
button-next-puzzle = Problème suivant
button-daily = Jouer le problème du jour

menu-mode = Changer de mode
menu-clock = Changer le temps par coup
menu-computer = Contre l'ordinateur, au niveau…
menu-rematch = Revanche dans un autre mode
menu-level = Revanche à un autre niveau
go-to-move = Aller à un coup de { $first } à { $last }
menu-ranking = Voir un autre mode

ask-resign = Abandonner ? Ton adversaire gagnera cette partie.
ask-abort = Quitter cette partie ? Elle vient à peine de commencer, elle sera donc annulée sans résultat.
ask-forget = Supprimer toutes les données te concernant, sur tous les serveurs ? Tes résultats et tes cotes seront perdus pour de bon, et toute partie en cours se terminera comme si tu avais abandonné.
forget-note = Ta série de problèmes disparaît aussi. Une éventuelle exclusion du classement d'un serveur demeure.
ask-new-season = Terminer la saison { $season } ? J'annoncerai ici ses podiums, et toutes les cotes repartiront du début. Ses classements et les totaux de chacun restent. C'est irréversible.
ask-end-arena = Terminer l'arène maintenant ? Plus personne ne sera apparié. Les parties en cours iront à leur terme et compteront.
ask-stop-arena = Terminer l'arène sans attendre ses dernières parties ? Elles seront arrêtées et ne compteront pas.
ask-which-move = Dans quelle partie veux-tu jouer { $cell } ?
ask-which-board = Quelle grille veux-tu voir ?
ask-which-draw = Dans quelle partie veux-tu proposer le match nul ?
ask-which-undo = Dans quelle partie veux-tu reprendre ton coup ?
ask-which-hint = Dans quelle partie veux-tu un indice ?
ask-which-resign = Que veux-tu abandonner ?
which-just-ended = Une autre de tes parties ici vient de se terminer, donc je n'ai encore rien fait.
which-private = privée
which-challenge = ton défi
which-more = Tes autres parties sont dans `/ttt games`.
done-resigned = Tu as quitté la partie.
done-withdrawn = Ton défi est retiré.
done-computer-plays-on = Je refuse le match nul : je pense être mieux. À toi de jouer.
done-forgotten = C'est fait. Plus rien d'enregistré ne te désigne, sauf une éventuelle exclusion du classement d'un serveur.
done-excluded = { $player } est hors des classements et des arènes de ce serveur, et ses parties ne sont plus cotées. `/ttt-admin include` annule cela.
done-included = { $player } participe aux cotes, aux classements et aux arènes de ce serveur.
done-new-season = La saison { $season } a commencé.
done-arena-ended = Plus personne ne sera apparié. Le podium suivra la dernière partie.
done-arena-stopped = Les dernières parties sont arrêtées. Le podium arrive.
done-nothing = Rien n'a été modifié.
done-elsewhere = C’est fait. La grille montre où en est la partie.

why-grid = L'arbitre lit la grille ligne par ligne, comme une seule chaîne de caractères :
why-large-grid = L'arbitre lit la grille comme une seule chaîne, affichée ici ligne par ligne :
why-big-board = L'arbitre lit la grande grille comme une seule chaîne, avec un caractère par petite grille :
why-small-board = L'arbitre lit la grille du dernier coup ({ $board }) ligne par ligne, comme une seule chaîne de caractères :
why-matched = Ce motif correspond :
why-explained = `([^.])` capture { $mark } (position : { $first }). Chaque `\1` exige ce même symbole, et le trouve (positions : { $rest }).
why-dots = Chacun des autres `.` saute une position.
why-counts = Chacun des autres `.` saute une position, ou autant que l'indique le nombre qui le suit.
why-also = { $pattern } correspond aussi : { $cells }.
why-no-match = { $count ->
        [one] Sur { $count } motif testé, rien ne correspond : il n'y a donc pas d'alignement.
       *[other] Aucun de ses { $count } motifs ne correspond : il n'y a donc pas d'alignement.
    }
why-patterns = { $count ->
        [one] Voici le seul motif de l'arbitre. Il le teste après un coup sur l'une de ses cases.
       *[other] Voici les { $count } motifs de l'arbitre, un par alignement ou figure. Après un coup, il teste ceux qui passent par cette case.
    }
why-patterns-lose = Qui complète l'un des motifs ci-dessus perd.
why-patterns-page = Page { $number } sur { $total }
why-start = Avant le premier coup
why-move = Coup { $number } sur { $total }
why-flags = `?` signale une erreur prouvée, et `?!` un coup que l'ordinateur juge douteux.
why-key-moves = Les coups qui ont compté, le pire d'abord
why-key-move = Coup { $number } :
why-decided = Cela a décidé de la partie.
why-flawless = Aucun des deux camps n'a fait d'erreur.
why-none-found = L'ordinateur n'a trouvé aucune erreur nette, sans pouvoir prouver qu'il n'y en avait pas.
why-opening = L'ouverture en { $cell } donne un gain forcé à { $mark } : face à un jeu parfait, aucune défense ne tient.

why-wins = Ce coup gagne.
why-kept-win = Ce coup préserve la victoire.
why-kept-draw = Ce coup préserve le nul.
why-kept-loss = Contre le meilleur jeu, la partie était déjà perdue.
why-mistake = { $played } était une erreur.
why-missed-win = { $played } a manqué un gain en { $count }, avec { $better }.
why-threw-win = { $played } a laissé filer la victoire. Jouer { $better } gagnait.
why-threw-draw = { $played } a laissé une position perdante. Jouer { $better } assurait le nul.
why-lost-at-once = { $played } a perdu aussitôt. Jouer { $better } l'évitait.
why-missed-block = { $played } a manqué la parade en { $better }.
why-allowed-fork = { $played } a permis une fourchette en { $cell }. Jouer { $better } l'empêchait.
why-allowed-win = { $played } a offert à { $mark } un gain en { $count }. Jouer { $better } l'empêchait.
why-opinion-fine = Avis de l'ordinateur : un coup raisonnable.
why-opinion-better = { $played } semble plus faible que { $better }, selon l'ordinateur.
why-win-to-draw = Cela a transformé une victoire en nul.
why-win-to-loss = Cela a transformé une victoire en défaite.
why-draw-to-loss = Cela a transformé un nul en défaite.
why-wins-in = À partir d'ici, { $mark } gagne en { $count }.
why-wins-by-force = À partir d'ici, { $mark } a un gain forcé.

stats-server = { $player } sur ce serveur
stats-direct = { $player } hors des serveurs
stats-none = Aucune partie terminée pour l'instant. Lances-en une avec `/ttt start`.
stats-people = Contre des personnes
stats-computer = Contre l'ordinateur
stats-rating = cote { $rating }
stats-streak = Victoires d'affilée : { $streak } en cours, record de { $best }
stats-head-to-head = Contre { $rival }
stats-arenas = Arènes gagnées : { $count }
tally-short = { $wins }V { $losses }D { $draws }N
provisional = ≈ signale une cote provisoire, qui se stabilise au fil des parties.
provisional-rank = D'ici là, elle se classe après les cotes établies.
leaderboard-title = Classement
leaderboard-empty = Personne n'a encore de cote dans ce mode. Termine une partie contre quelqu'un pour ouvrir le bal : { $command }
leaderboard-own = { $player }, tu es au rang { $rank }, avec une cote de { $rating }.
leaderboard-unranked = { $player }, tu n'as pas encore de cote dans ce mode.
season = Saison { $season }
season-empty = Personne n'a eu de cote dans ce mode cette saison-là.
season-over = La saison { $season } est terminée !
season-begins = La saison { $season } commence, avec de nouvelles cotes. Les anciennes restent dans { $command }.

games-none = Tu n'as aucune partie en cours. Lances-en une avec `/ttt start`.
games-own-turn = À toi de jouer
games-to-answer = À toi de répondre
games-challenge = défi
games-rematch = proposition de revanche
games-offer-draw = proposition de match nul
games-offer-undo = demande de reprise
games-their-turn = À ton adversaire de jouer
games-finished = Tes dernières parties
games-won = Victoire
games-lost = Défaite
games-drawn = Nul
games-assisted = avec aide

arena = Arène
arena-starts = commence { $time }
arena-ends = se termine { $time }
arena-last-games = les dernières parties se terminent
arena-finished = classement final
arena-how = Appuie sur **Jouer** pour recevoir un adversaire. Arrive et pars quand tu veux.
arena-how-to-sign-up = Appuie sur **Jouer** pour t'inscrire, et je te mentionnerai au lancement.
arena-call = L'arène a commencé ! Appuie sur **Jouer** pour recevoir un adversaire.
arena-rules = Une victoire vaut 2 points, un match nul 1. Temps par coup : { $time }.
arena-points = { $points } pts
arena-players = Participants : { $count }
arena-signed-up = Inscriptions : { $count }
arena-waiting = En attente : { $count }
arena-featured = La partie de tête, avec quelques secondes de retard :
arena-over = L'arène est terminée !
arena-no-games = Aucune partie n'a été terminée, il n'y a donc pas de podium.
arena-tie-wins = { $ahead } devance { $behind } à égalité de points : plus de victoires.
arena-tie-games = { $ahead } devance { $behind } à égalité de points : moins de parties.
arena-tie-joined = { $ahead } devance { $behind } à égalité de points : a rejoint l'arène plus tôt.
arena-queued = Tu es dans la file. Reste ici : ta grille apparaîtra dans ce message, sans notification.
arena-will-call = Ton inscription est faite. Je te mentionnerai au lancement.
arena-not-queued = Tu n'es pas dans la file.
arena-place = Place { $rank } sur { $count }
arena-no-place = Tu n'as aucun résultat dans cette arène.
arena-standings = Classement :

puzzle-win-in = Gain en { $count }
puzzle-task = Tu joues { $mark }. { $count ->
        [one] Gagne en { $count } coup.
       *[other] Force le gain en { $count } coups.
    }
puzzle-go-on = Juste jusqu'ici. Coups restants pour { $mark } : { $count }
puzzle-vanishing = Les marques disparaissent dans cet ordre : { $marks }
puzzle-refuted = Pas { $played } : { $mark } répond { $answer }, et tu ne peux plus forcer le gain à temps.
puzzle-refuted-loses = Pas { $played } : { $mark } répond { $answer } et gagne.
puzzle-refuted-at-once = Pas { $played } : ce coup perd aussitôt.
puzzle-refuted-draws = Pas { $played } : ce coup termine la partie par un nul.
puzzle-solution = La solution : { $moves }
puzzle-solved = Résolu !
practice-title = Entraînement

daily-title = Problème du jour
daily-try = Essai { $number } sur { $total }
daily-wrong = Pas { $played } : ce coup ne force pas le gain à temps. Tu verras pourquoi à la fin.
daily-failed = C'était ton dernier essai. Revoici le problème.
daily-streak = Série de problèmes : { $streak } en cours, record { $best }
daily-next = Le prochain problème du jour : { $time }
daily-shared-solved = { $player } l'a résolu à l'essai { $number } sur { $total }.
daily-shared-failed = { $player } ne l'a pas résolu en { $total } essais.
daily-shared-streak = Série de problèmes : { $streak }
daily-invitation = Tu as trois essais, et personne d'autre ne voit ta grille.
daily-solvers = Réussites sur ce serveur : { $count }
daily-more-solvers = Et { $count } de plus.
daily-streaks = Plus longues séries : { $players }

settings-title = Paramètres de ce serveur
settings-language = Langue : { $value }
settings-turn = Temps par coup : { $value }
settings-marks = Symboles : { $x } et { $o }
settings-daily = Problème du jour : { $value }
settings-daily-gone = arrêté, car { $channel } a été supprimé ou je ne le vois plus. Règle { $option } pour le relancer.
settings-hosts = Qui peut lancer une arène : { $value }
settings-mode = Mode, si aucun n'est indiqué : { $value }
settings-quiet = Discrétion : { $value }
settings-quiet-on = activée. Les parties contre l'ordinateur, les statistiques et les classements sont privés, les défis inutilisés sont supprimés, et les grilles terminées sont réduites.
settings-quiet-off = désactivée
hosts-anyone = Tout le monde
hosts-staff = L'équipe (Gérer le serveur ou Gérer les événements)
settings-off = non publié
settings-auto = Automatique
settings-default = { $value } (par défaut)
settings-note = Un nouveau temps vaut pour les défis et parties à venir, sauf s'ils choisissent leur `clock`.
settings-marks-note = Si ces symboles ne tiennent pas dans un message ou que Discord les refuse, la grille utilise ceux par défaut.

days = { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
hours = { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
seconds = { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }

button-help-commands = Commandes
button-help-modes = Modes
button-help-cells = Cases
button-help-rules = Temps et propositions
button-help-admins = Pour les admins
help-menu = Pour défier quelqu'un, tu peux aussi faire un appui long ou un clic droit sur son nom, puis Applications, puis { $command }.
help-cells = Les colonnes sont des lettres et les lignes des chiffres : `a1` est en haut à gauche. `B2`, `2b` et `2,3` (ligne, puis colonne) marchent aussi. En 3×3, tu peux aussi taper de `1` à `9`, ou des mots anglais comme `top left`. En mode Gravité, la colonne suffit : `d` ou `4`.
help-rule-details = En mode Éphémère, la partie est nulle si une position se présente trois fois, ou après 100 coups. En mode Ultime, si on t'envoie dans une grille gagnée ou pleine, tu peux jouer dans n'importe quelle grille ouverte.
help-own-rules = Ou invente ton propre jeu, par exemple `/ttt start rules:5x5 win 4 lose 3`. Indique une taille, puis `win` ou `lose` avec une ou plusieurs figures, puis `gravity` ou `wrap` si tu veux.
help-own-shapes = Une figure est un nombre de symboles alignés, comme `4`, ou un dessin avec `/` entre ses lignes, comme `XXX/.X.`. Un dessin de toute la grille sans `/` désigne précisément ces cases. `wrap` relie les bords opposés.
help-clock = `clock` fixe le temps par coup, de `30s` à `3d`. Le dépasser fait perdre, sauf si l'autre camp ne pouvait plus gagner.
help-rated = Les parties entre personnes sur un serveur sont cotées. Avec `rated:false`, la partie est amicale et permet de reprendre un coup.
help-several = Dans un salon, tu peux avoir une partie rapide, une partie privée et, avec chaque adversaire, une partie lente (une heure ou plus par coup). Les commandes vont à la partie rapide. S'il n'y en a pas, je te demande de laquelle il s'agit, sauf si c'est évident.
help-offers = `/ttt draw` et `/ttt undo` demandent l'accord de ton adversaire. Une proposition de match nul tient jusqu'à ce que ton adversaire joue, et une demande de reprise jusqu'au prochain coup. Après un refus, joue avant de redemander.
help-computer = L'ordinateur accepte le match nul, sauf s'il est mieux. Il permet toujours reprise et indice, mais la partie ne compte alors dans aucune statistique.
help-arena = Dans une arène, une victoire vaut 2 points, un match nul 1. À égalité, le plus de victoires l'emporte, puis le moins de parties.
help-daily = `/ttt daily` propose un nouveau problème à minuit UTC, avec trois essais. Résous-le chaque jour pour faire une série. `/ttt puzzle` en propose d'autres à volonté, pour t'entraîner.

refuse-unknown-command = Je ne connais pas cette commande ou cette option. Consulte `/ttt help`.
refuse-misspelt = Je ne connais pas ce mot. Tu voulais dire { $word } ?
refuse-unknown-choice = { $option } doit être l'une de ces valeurs : { $choices }.
refuse-missing-option = Cette commande demande { $option }.
refuse-too-long = { $option } est trop long. Utilise au plus { $limit } caractères.
refuse-unknown-button = Je ne connais pas ce bouton. Essaie `/ttt board` ou `/ttt start`.
refuse-self = Tu ne peux pas te défier toi-même. Choisis quelqu'un d'autre, ou un `level` pour affronter l'ordinateur.
refuse-bot = Les autres bots ne peuvent pas jouer. Choisis une personne, ou un `level` pour m'affronter.
refuse-level-with-person = `level` sert aux parties contre l'ordinateur. Retire soit `level`, soit `opponent`.
refuse-private-with-person = Seule une partie contre l'ordinateur peut être privée. Retire soit `private`, soit `opponent`.
refuse-private-with-clock = Une partie privée n'a pas de pendule. Retire soit `private`, soit `clock`.
refuse-cannot-be-rated = Seules les parties entre personnes sur un serveur peuvent être cotées. Retire `rated`.
refuse-rated-with-rules = Les parties personnalisées ne sont pas cotées. Retire soit `rated`, soit `rules`.
refuse-mode-with-rules = `mode` et `rules` servent tous deux à choisir le jeu. Retire l'un des deux.
refuse-rules-too-long = Écrites en entier, les règles sont limitées à { $limit } caractères. Exemple : { $example }
refuse-rules-no-size = { $word } n'est pas une taille de grille, à mettre en premier. Exemple : { $example }
refuse-rules-board-size = { $word } doit être entre `3x3` et `5x5`, ou `9x7` avec `gravity`. Exemple : { $example }
refuse-rules-unknown-word = { $word } n'est ni une figure, ni `win`, `lose`, `gravity` ou `wrap`. Exemple : { $example }
refuse-rules-no-effect = Il manque `win` ou `lose` avant { $word }. Exemple : { $example }
refuse-rules-no-shape = Il manque une figure après { $word }. Exemple : { $example }
refuse-rules-no-goal = Après { $word }, ajoute `win` ou `lose` et une figure. Exemple : { $example }
refuse-rules-shape-size = { $word } doit avoir de 2 à 7 cases. Exemple : { $example }
refuse-rules-does-not-fit = { $word } ne tient pas dans cette grille. Exemple : { $example }
refuse-rules-pattern = { $word } n'est pas un motif de l'arbitre pour cette grille. Exemple : { $example }
refuse-rules-many-shapes = { $word } est une figure de trop : la limite est de 8. Exemple : { $example }
refuse-nobody-else = Personne d'autre ne voit cette conversation. Lance ton défi dans un salon que vous avez en commun, ou retire `opponent` pour m'affronter.
refuse-nobody-would-see = Personne d'autre ne verrait ton défi, car tu n'as pas la permission « Utiliser des applications externes » ici. Demande-la à l'équipe d'administration, ou choisis un `level` pour affronter l'ordinateur.
refuse-not-your-challenge = Ce bouton est pour quelqu'un d'autre. Lance ton propre défi avec `/ttt start`.
refuse-own-challenge = C'est ton propre défi. Attends que quelqu'un le relève.
refuse-not-your-terms = Il n'y a que { $player } qui puisse modifier ce défi. Demande-le-lui, ou lance le tien avec `/ttt start`.
refuse-terms-changed = Le défi vient d'être modifié, donc aucune partie n'a commencé. Relis-le, puis appuie de nouveau s'il te convient.
refuse-challenge-closed = Ce défi n'est plus ouvert. Lances-en un autre avec `/ttt start`.
refuse-already-playing = { $player } joue déjà une partie rapide dans ce salon. Réessaie après cette partie, change de salon, ou règle `clock` sur une heure ou plus.
refuse-already-playing-slow = Une partie lente contre cette personne est déjà en cours dans ce salon. Termine-la d'abord, change de salon, ou règle `clock` sur moins d'une heure.
refuse-already-playing-private = Tu as déjà une partie privée dans ce salon. Termine-la d'abord. `/ttt board` la réaffiche, sauf si tu as une partie rapide ici.
refuse-just-declined = { $player } a refusé ton dernier défi, il faut donc attendre dix minutes. Tu pourras en lancer un autre { $time }.
refuse-too-many = { $player } a atteint la limite de parties et de défis en cours ({ $limit }). Il faut d'abord en terminer un.
refuse-many-challenges = Tu as atteint la limite de défis non acceptés : { $limit } en dix minutes. Tu pourras en lancer un autre { $time }.
refuse-many-games = Tu as atteint la limite de parties lancées ici sans être jouées jusqu'au bout : { $limit } en dix minutes. Tu pourras en lancer une autre { $time }.
refuse-many-boards = Tu as atteint la limite de `/ttt board` et `/ttt undo` ici : { $limit } en dix minutes. Tu pourras le réutiliser { $time }. Tu peux jouer tes coups comme d'habitude.
refuse-many-offers = Tu as atteint la limite de propositions ici : { $limit } en dix minutes. Tu pourras en faire une autre { $time }.
refuse-many-records = Tu as atteint la limite de statistiques et de classements : { $limit } en dix minutes. Tu pourras redemander { $time }.
refuse-many-shares = Tu as atteint la limite de résultats partagés : { $limit } en dix minutes. Tu pourras repartager { $time }.
refuse-many-arenas = Tu as atteint la limite de nouvelles arènes : { $limit } en une heure. Tu pourras en lancer une autre { $time }.
refuse-read-only = Tu ne peux pas envoyer de messages dans ce salon, donc je ne peux rien y publier pour toi. Utilise un salon où tu peux écrire.
refuse-shared-here = Tu as déjà partagé ce résultat ici. Pour le partager dans un autre salon, utilise `/ttt daily` là-bas.
refuse-no-game = Tu n'as pas de partie dans ce salon. Lances-en une avec `/ttt start`, ou retrouve les tiennes avec `/ttt games`.
refuse-not-your-game = Tu ne joues pas dans cette partie. Lance la tienne avec `/ttt start`.
refuse-not-your-turn = Ce n'est pas ton tour. Attends que ton adversaire joue.
refuse-game-over = Cette partie est terminée. Lances-en une autre avec `/ttt start`.
refuse-game-gone = Cette partie n'est plus enregistrée. Lances-en une autre avec `/ttt start`.
refuse-unreadable-cell = Je ne reconnais pas cette case. Indique une lettre et un chiffre, de `a1` à { $last }.
refuse-off-board = Cette case est hors de la grille. Choisis-en une de `a1` à { $last }.
refuse-taken = La case { $cell } est prise. Choisis une case vide.
refuse-wrong-board = Une autre grille est en jeu. Choisis une case de { $first } à { $last }.
refuse-closed-board = Cette grille est déjà gagnée. Choisis une case dans une grille ouverte.
refuse-unreadable-column = Je ne reconnais pas cette colonne. Indique une lettre de `a` à { $letter }, ou un chiffre de `1` à { $number }.
refuse-column-full = La colonne { $column } est pleine. Choisis-en une autre.
refuse-lands-elsewhere = Dans cette colonne, ton symbole tomberait en { $cell }. Joue cette case, ou une autre colonne.
refuse-position-changed = La partie a avancé entre-temps. Regarde la grille, puis réessaie.
refuse-early-draw = Le match nul se propose une fois que les deux camps ont joué. D'ici là, `/ttt resign` arrête la partie sans résultat.
refuse-offer-stands = Une proposition attend déjà sa réponse dans cette partie. Réessaie quand elle l'aura reçue, ou aura expiré.
refuse-offer-declined = Ta dernière proposition a été refusée. Joue un coup avant d'en faire une autre.
refuse-own-offer = C'est ta propre proposition. Attends la réponse de ton adversaire.
refuse-offer-hidden = Ton adversaire ne verrait pas ta proposition, car tu n'as pas ici la permission Utiliser des applications externes. Demande-la à un admin.
refuse-nothing-to-undo = Tu n'as aucun coup à reprendre. Joues-en un d'abord.
refuse-undo-rated = On ne reprend pas de coup dans une partie cotée. Pour pouvoir le faire, utilise `/ttt start rated:false`.
refuse-undo-arena = On ne reprend pas de coup dans une arène. Pour pouvoir le faire, utilise `/ttt start rated:false`.
refuse-hint = Les indices sont réservés aux parties contre l'ordinateur. Après celle-ci, 🔍 montre les meilleurs coups.
refuse-rematch-started = La revanche a déjà commencé. `/ttt board` l'affiche tant qu'elle dure.
refuse-opponent-forgotten = Les données de ton adversaire ont été supprimées, il n'y a donc pas de revanche. Utilise `/ttt start`.
refuse-cannot-post = Une arène demande un salon d'un serveur dont je suis membre, où je peux voir et envoyer des messages. Demande à un admin, ou change de salon.
refuse-out-of-range = { $option } doit être entre 1 et { $limit }.
refuse-arena-running = Ce salon a déjà une arène. Rejoins-la, ou change de salon.
refuse-arena-over = Cette arène est terminée. Après sa dernière partie, `/ttt arena` en lance une autre.
refuse-arena-full = Cette arène est pleine ({ $limit } personnes). Lances-en une dans un autre salon avec `/ttt arena`.
refuse-excluded = Ce serveur t'a retiré l'accès à ses arènes. Demande à un admin.
refuse-finish-first = Termine d'abord ta partie rapide dans ce salon, puis appuie de nouveau.
refuse-not-your-arena = Seule la personne qui l'a lancée, ou qui peut Gérer le serveur ou Gérer les événements, peut terminer une arène. Pour arrêter de jouer, reste hors de la file.
refuse-last-games = Plus personne n'est apparié. Il faut la permission Gérer le serveur ou Gérer les événements pour arrêter les dernières parties.
refuse-staff-host = Sur ce serveur, seules les personnes ayant la permission Gérer le serveur ou Gérer les événements peuvent lancer une arène. Demande à l'une d'elles.
refuse-puzzle-closed = Ce problème n'est plus ouvert. Celui du jour est dans `/ttt daily`.
refuse-practice-closed = Ce problème n'est plus enregistré. `/ttt puzzle` en propose un nouveau.
refuse-no-such-puzzle = En mode { $mode }, un problème est un gain en { $limit } au plus. Choisis un `win_in` plus petit, ou un autre `mode`.
refuse-puzzle-has-keys = Cette commande sert aux parties. Pour jouer dans ton problème, appuie sur un bouton sous sa grille. Si elle a disparu, utilise { $command }. Pour retrouver une partie, utilise `/ttt games`.
refuse-result-hidden = Personne d'autre ne verrait ton résultat, car tu n'as pas ici la permission Utiliser des applications externes. Partage-le ailleurs avec `/ttt daily`.
refuse-cannot-post-there = Je n'ai pas pu publier dans ce salon, donc aucun réglage n'a changé. Donne-moi Voir le salon et Envoyer des messages, ou choisis-en un autre, puis réessaie.
refuse-post-unconfirmed = Discord n'a pas confirmé ma publication dans ce salon, donc aucun réglage n'a changé. Elle peut encore apparaître. Réessaie dans un instant.
refuse-daily-on-and-off = `daily_channel` active la publication quotidienne et `daily_off` la désactive. Omets l'une des deux.
refuse-bot-stats = Les bots n'ont pas de statistiques. Choisis une personne.
refuse-no-such-season = Ce serveur en est à la saison { $season }. Choisis celle-ci ou une précédente, à partir de 1.
refuse-season-over = Cette saison est déjà terminée. Pour terminer l'actuelle, utilise `/ttt-admin new-season`.
refuse-server-only = Ça ne marche que sur un serveur. `/ttt stats` marche aussi ici.
refuse-manage-server = Il faut la permission « Gérer le serveur ». Demande à l'équipe d'administration.
refuse-turn-seconds = `turn_seconds` doit être entre 1 et 604800 (sept jours), ou 0 pour la valeur par défaut.
refuse-not-an-emoji = { $option } doit être un seul émoji, standard ou de ce serveur, ou bien `default`.
refuse-reserved-emoji = Cet émoji sert déjà à autre chose sur les grilles. Choisis-en un autre pour { $option }.
refuse-same-marks = Les deux camps auraient le même symbole. Choisis-en deux différents.
refuse-unavailable = Je n'arrive pas à joindre ma base de données, donc ce coup ou cette action n'a pas eu lieu. Rien n'est perdu : réessaie dans un instant.
refuse-unconfirmed = Ma base de données vient de flancher, donc je ne sais pas si ce coup ou cette action a été enregistré. Si oui, la grille le montrera bientôt ; sinon, réessaie.
refuse-forget-unfinished = Tes parties et tes défis en cours ont pris fin, mais ma base de données a flanché avant la suppression de tes données. Relance `/ttt forget` dans un instant.
refuse-forget-unconfirmed = Ma base de données a flanché en cours de route. Certaines de tes parties ont peut-être pris fin, et tes données sont peut-être encore là. Relance `/ttt forget` dans un instant.
refuse-internal = Il y a eu un problème de mon côté. Réessaie, ou regarde où en est ta partie avec `/ttt board`.

describe-ttt = Jouer au morpion
describe-start = Défier quelqu'un ou affronter l'ordinateur
describe-start-opponent = Qui défier. Laisse vide pour ouvrir le défi à tout le monde
describe-start-mode = Les règles de la partie
describe-start-level = Affronter l'ordinateur, à ce niveau
describe-start-first = Qui commence
describe-start-clock = Le temps par coup. Par défaut, celui du serveur
describe-start-rated = Si la partie compte pour la cote. Choisis False pour une partie amicale
describe-start-private = Choisis True pour affronter l'ordinateur sans que personne d'autre le voie
describe-start-rules = Ton propre jeu à la place d'un mode, par exemple 5x5 win 4 lose 3
describe-move = Jouer une case par son nom
describe-move-cell = La case, par exemple b2. En mode Gravité, une colonne, par exemple d
describe-board = Republier ta grille
describe-draw = Proposer le match nul
describe-undo = Reprendre ton dernier coup
describe-hint = Demander un indice à l'ordinateur
describe-resign = Abandonner ta partie ou retirer ton défi
describe-games = Retrouver tes parties
describe-arena = Lancer un tournoi ici
describe-arena-mode = Les règles du jeu
describe-arena-minutes = Sa durée. Par défaut, 15
describe-arena-clock = Temps par coup. Par défaut, 30 secondes (1 minute en Ultime)
describe-arena-starts-in = Minutes avant le début. On peut s'inscrire d'ici là
describe-arena-rules = Ton propre jeu à la place d'un mode, par exemple 5x5 win 4 lose 3
describe-daily = Résoudre le problème du jour
describe-puzzle = S'entraîner sur des problèmes, à volonté
describe-puzzle-mode = Les règles des problèmes
describe-puzzle-win-in = Le nombre de coups pour gagner. Par défaut, les problèmes s'adaptent à tes résultats
describe-stats = Voir résultats et cotes
describe-stats-player = La personne dont tu veux voir les résultats
describe-leaderboard = Voir le classement
describe-leaderboard-mode = Le mode du classement
describe-leaderboard-season = La saison à afficher. Par défaut, l'actuelle
describe-forget = Supprimer tes données
describe-help = Expliquer les commandes, les cases et les modes
describe-settings = Afficher ou modifier les paramètres du morpion sur ce serveur
describe-settings-language = La langue que parle le bot ici
describe-settings-turn-seconds = Secondes par coup, ou 0 pour la valeur par défaut
describe-settings-x-mark = Un émoji pour le camp qui commence, ou le mot default
describe-settings-o-mark = Un émoji pour le camp qui joue en second, ou le mot default
describe-settings-daily-channel = Publier le problème chaque jour dans ce salon, dès maintenant
describe-settings-daily-off = Choisis True pour ne plus publier le problème
describe-settings-arena-hosts = Qui peut lancer une arène
describe-settings-default-mode = Le mode à utiliser si aucun n'est indiqué
describe-settings-quiet = Choisis True pour garder privés parties en solo, statistiques et classements, et alléger le salon
describe-admin = Gérer les classements de morpion de ce serveur
describe-exclude = Retirer quelqu'un des classements et des arènes
describe-exclude-player = Qui exclure
describe-include = Annuler une exclusion
describe-include-player = Qui réintégrer
describe-new-season = Terminer cette saison et repartir avec de nouvelles cotes
command-challenge-user = Jouer au morpion

terminal-welcome = Tape `start` pour jouer à deux, ou `start hard` pour affronter l'ordinateur. Tape ensuite une case, comme `b2`, ou un mot entre [crochets]. `daily` ouvre le problème du jour, et `puzzle` un problème d'entraînement. `help` liste les commandes et leurs options, et `quit` permet de quitter.
terminal-player = Camp { $number }
terminal-computer = Ordinateur
terminal-options = Options, comme dans `/ttt start mode:big level:hard`
terminal-deadline = dans { $time }
