    $words = $commandAst.CommandElements.Where{ $_.Extent.EndOffset -lt $cursorPosition }.Extent.Text
    $command = @('president'; @($words).Where({ $_ -in COMMANDS }, 'First')) -join ';'

