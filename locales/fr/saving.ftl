# Garder une soirée sur le disque.

disk-bad-line = impossible de lire { $file }, ligne { $line } : { $cause }
disk-busy = un autre enregistrement utilise déjà { $file }
disk-busy-fix = Quitte-le d’abord, ou choisis un autre fichier.
disk-changed = le fichier { $file } a été modifié ailleurs, il reste donc tel quel
disk-changed-fix = Enregistre la soirée sous un autre nom pour garder les deux.
disk-exists = il existe déjà un fichier nommé { $file }
disk-no-file = cette soirée n’a pas encore de fichier
disk-no-safeguards = Le disque où se trouve { $file } n’offre pas toutes les protections, comme souvent en réseau. La soirée est quand même enregistrée. Ne la note que depuis un seul endroit à la fois et, après une coupure de courant, vérifie qu’il ne manque rien.
disk-not-a-file = « { $file } » n’est pas un fichier où garder une soirée
disk-other-name = Choisis un autre nom.
disk-read-only = le fichier { $file } est en lecture seule
disk-read-only-fix = Autorise sa modification, ou enregistre la soirée sous un autre nom.
io-too-large = le fichier dépasserait la taille permise ici

## --output

output-written = Fichier { $file } enregistré.
output-not-written = { $file } n’a donc pas été écrit.
output-is-a-record = { $file } contient une soirée ou les réglages d’une table, que --output ne remplace jamais
output-no-format = l’extension de { $file } ne correspond à aucun format de cette commande
output-no-format-fix = Mets { $endings }, ou ajoute --format.
output-binary = un classeur ne peut pas s’afficher à l’écran
output-binary-fix = Donne-lui un fichier, par exemple « --output saison.xlsx ».
output-at-a-prompt = --output ne s’utilise pas en mode interactif
