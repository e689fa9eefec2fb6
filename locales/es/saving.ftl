# Guardar una velada en el disco.

disk-bad-line = no se puede leer { $file }, línea { $line }: { $cause }
disk-busy = ya se está anotando en { $file } desde otro sitio
disk-busy-fix = Cierra primero ese programa, o elige otro archivo.
disk-changed = el archivo { $file } se ha cambiado desde otro sitio, así que se queda como está
disk-changed-fix = Guarda la velada con otro nombre para conservar los dos.
disk-exists = ya hay un archivo llamado { $file }
disk-no-file = esta velada aún no tiene archivo
disk-no-safeguards = El disco donde está { $file } no ofrece todas las protecciones, algo habitual en las unidades de red. La velada se guarda igualmente. Anota desde un solo sitio a la vez y, si se va la luz, comprueba que no falte nada.
disk-not-a-file = «{ $file }» no es un archivo donde guardar una velada
disk-other-name = Elige otro nombre.
disk-read-only = el archivo { $file } es de solo lectura
disk-read-only-fix = Permite que se modifique, o guarda la velada con otro nombre.
io-too-large = el archivo superaría el tamaño permitido aquí

## --output

output-written = Guardado en { $file }.
output-not-written = Por eso no se ha escrito { $file }.
output-is-a-record = { $file } contiene una velada o los ajustes de una mesa, y --output nunca los sustituye
output-no-format = la extensión de { $file } no corresponde a ningún formato de esta orden
output-no-format-fix = Haz que acabe en { $endings }, o añade --format.
output-binary = un libro de cálculo no se puede mostrar en pantalla
output-binary-fix = Dale un archivo, por ejemplo «--output temporada.xlsx».
output-at-a-prompt = --output no se puede usar en modo interactivo
